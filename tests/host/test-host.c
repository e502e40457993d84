/* What a host does for one screen: its requests, the computer's turns, replays and clocks. */
#include "host/autosaver.h"
#include "host/autosaves.h"
#include "host/client.h"
#include "host/history.h"
#include "host/matches.h"
#include "support/other-threads.h"
#include "support/private-home.h"

/* A budget that would take minutes, so that a test ends only if thinking is interrupted. */
#define SLOW_PLAYER "general:10000000"

static const Frame *
seek (Client *client, guint position)
{
  return client_ask (client, (Request){ REQUEST_SEEK, .position = position });
}

static void
test_stale_and_refused (void)
{
  Match *match = matches_start ("mortain", "person,person", 3);
  Request move = { REQUEST_ACT,
                   .action = action_from_card (matches_play_until (match, ACTION_MOVE)) };
  Client client;

  client_start (&client, match, NULL);
  client_answer (&client, move);
  client_answer (&client, (Request){ REQUEST_ACT, .action = action_from_card (action_pass ()) });
  g_assert_true (client_next_frame (&client)->can_undo);
  client_answer (&client, move);
  g_assert_cmpint (client_next_notice_kind (&client), ==, NOTICE_REFUSED);
  clients_stop (&client, 1);
}

static void
test_autosave (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  Client client;

  client_start (&client, matches_start ("tutorial", "recruit,recruit", 1), file);
  while (!client.frame->finished)
    {
      client_go_on (&client);

      g_autoptr (Match) saved = save_load (file, PACE_BATCH, NULL);
      g_assert_cmpuint (match_events (saved)->len, ==, client.events->len);
    }
  g_assert_cmpuint (client.frame->scores->len, ==, view_status (client.frame->view).turn + 1);
  g_assert_cmpint (g_array_index (client.frame->scores, int, client.frame->scores->len - 1), ==,
                   card_view_score (client.frame->view).total);
  clients_stop (&client, 1);
  g_assert_false (g_file_query_exists (file, NULL));
}

static void
test_failed_autosave (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/null/game.hexsave");
  Client client;

  client_start (&client, matches_start ("tutorial", "recruit,recruit", 1), file);
  for (int i = 0; i < 3; i++)
    client_go_on (&client);
  g_assert_cmpint (client_next_notice_kind (&client), ==, NOTICE_AUTOSAVE_FAILED);
  clients_stop (&client, 1);
}

static void
test_interrupted_thinking (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  g_autofree char *uri = g_file_get_uri (file);
  Match *match = matches_start ("mortain", SLOW_PLAYER "," SLOW_PLAYER, 3);
  Client client;

  matches_play_until (match, ACTION_FIRE);
  client_start (&client, match, NULL);
  client_answer (&client, (Request){ .kind = REQUEST_SHOWN });
  for (int i = 0; i < 5; i++)
    {
      other_threads_wait_for_work ();
      client_send (&client, (Request){ REQUEST_SAVE, .text = uri });
      g_assert_cmpint (client_next_notice_kind (&client), ==, NOTICE_SAVED);
    }
  clients_stop (&client, 1);
}

static void
test_pausing (void)
{
  Client client;

  client_start (&client, matches_start ("tutorial", "recruit,recruit", 1), NULL);
  client_assert_quiet (&client);
  client_send (&client, (Request){ .kind = REQUEST_PAUSE });
  client_answer (&client, (Request){ .kind = REQUEST_SHOWN });
  client_assert_quiet (&client);

  g_assert_cmpuint (client_ask (&client, (Request){ .kind = REQUEST_STEP })->events->len, >, 0);
  client_answer (&client, (Request){ .kind = REQUEST_SHOWN });
  client_assert_quiet (&client);

  client_ask (&client, (Request){ .kind = REQUEST_PLAY });
  client_go_on (&client);
  clients_stop (&client, 1);
}

/* Plays as `recruit` would until the person has only a pass left, with or without a move to undo.
 */
static void
play_until_stuck (Client *client, gboolean can_undo)
{
  g_autoptr (Player) player =
      player_new ("recruit", view_scenario (client->frame->view), PACE_BATCH, NULL);
  Action action;

  while (!client->frame->must_pass || client->frame->can_undo != can_undo ||
         view_status (client->frame->view).turn == 0)
    {
      g_assert_false (client->frame->finished);
      if (view_status (client->frame->view).side != view_side (client->frame->view))
        client_go_on (client);
      else if (player_decide (player, client->frame->view, 1, NULL, &action, NULL))
        client_act (client, action);
    }
}

static void
assert_passes (Client *client)
{
  g_assert_true (client->frame->passing);
  client_assert_quiet (client);
  g_assert_cmpint (card_event_at (client_go_on (client)->events, 0)->kind, ==, EVENT_PASS);
}

static void
test_passing (void)
{
  Client client;

  client_start (&client, matches_start ("mortain", "person,recruit", 3), NULL);
  play_until_stuck (&client, FALSE);
  assert_passes (&client);

  play_until_stuck (&client, TRUE);
  g_assert_false (client.frame->passing);
  client_answer (&client, (Request){ .kind = REQUEST_SHOWN });
  client_assert_quiet (&client);

  client_ask (&client, (Request){ REQUEST_PREFER, .ends_rounds = TRUE });
  play_until_stuck (&client, TRUE);
  assert_passes (&client);
  clients_stop (&client, 1);
}

static void
test_replay (void)
{
  Match *match = matches_start ("saint-barthelemy", "recruit,recruit", 2);
  Client client;

  matches_play (match, G_MAXINT);
  guint seen = history_count_seen (match_events (match), match_scenario (match), 0, 0,
                                   match_events (match)->len);

  g_assert_cmpuint (seen, <, match_events (match)->len);
  client_start (&client, match, NULL);
  g_assert_cmpuint (client.events->len, ==, seen);
  g_assert_true (seek (&client, 0)->past);
  while (client.events->len < seen)
    {
      guint before = client.events->len;

      g_assert_cmpuint (client_go_on (&client)->events->len, >, 0);
      guint after = client.events->len;

      g_assert_cmpuint (seek (&client, after - 1)->events->len, ==, before);
      g_assert_cmpuint (seek (&client, after)->events->len, ==, after);
    }
  g_assert_cmpint (view_status (client.frame->view).side, ==, SIDE_NONE);

  guint middle = seek (&client, seen / 2)->events->len;

  g_assert_false (client_ask (&client, (Request){ .kind = REQUEST_BRANCH })->finished);
  g_assert_cmpuint (client.frame->length, ==, middle);
  clients_stop (&client, 1);
}

static void
keep_frame (Frame *frame, gpointer frames)
{
  g_ptr_array_add (frames, frame);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* They queue up because the host has not started. */
static void
test_queued_seeks (void)
{
  static const LinkListener listener = { keep_frame, NULL };
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func ((GDestroyNotify) frame_free);
  Match *match = matches_start ("tutorial", "recruit,recruit", 2);
  gboolean stopped = FALSE;

  matches_play (match, G_MAXINT);

  guint all = match_events (match)->len;
  Host *host = host_new (match, NULL, NULL);
  Link *link = host_connect (host, EVERY_SEAT);

  link_listen (link, &listener, frames);
  for (guint position = 0; position <= all; position++)
    link_send (link, &(Request){ REQUEST_SEEK, .position = position });
  link_send (link, &(Request){ .kind = REQUEST_RESUME });
  host_start (host, set_flag, &stopped);
  while (frames->len < 3)
    g_main_context_iteration (NULL, TRUE);

  const Frame *sought = frames->pdata[1];

  g_assert_true (sought->past);
  g_assert_cmpuint (sought->events->len, ==, all);
  g_assert_false (((const Frame *) frames->pdata[2])->past);
  link_close (link);
  while (!stopped)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_strides (void)
{
  Client client;

  client_start (&client, matches_start_world ("veteran", "veteran"), NULL);
  client_send (&client, (Request){ REQUEST_PREFER, .stride = STRIDE_PHASE });
  for (int phase = 1; phase <= 60; phase++)
    g_assert_cmpint (view_status (client_go_on (&client)->view).side, ==, phase % 2);

  guint seen = client.events->len;

  client_send (&client, (Request){ REQUEST_PREFER, .stride = STRIDE_ACTION });
  g_assert_cmpuint (client_go_on (&client)->events->len, >, 0);
  g_assert_cmpint (view_status (client.frame->view).side, ==, 0);

  client_send (&client, (Request){ REQUEST_PREFER, .stride = STRIDE_PHASE });
  seek (&client, 0);
  for (int frames = 0; client.events->len < seen; frames++)
    {
      g_assert_cmpint (frames, <, 60);
      client_go_on (&client);
    }
  clients_stop (&client, 1);
}

static void
assert_tick (Client *client, int seconds)
{
  g_auto (Notice) notice = client_next_notice (client);

  g_assert_cmpint (notice.kind, ==, NOTICE_CLOCK);
  g_assert_cmpint (notice.side, ==, 0);
  g_assert_cmpint (notice.seconds, ==, seconds);
}

static void
test_clock (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  Match *match = matches_start_world ("person", "recruit");
  Client client;

  match_set_clock (match, 100);
  client_start (&client, match, file);
  client_answer (&client, (Request){ .kind = REQUEST_SHOWN });
  assert_tick (&client, 99);

  /* It stops for a replay, which says how it stands. */
  int left = seek (&client, 0)->clocks[0];

  for (int seconds = 98; seconds >= left; seconds--)
    assert_tick (&client, seconds);
  client_answer (&client, (Request){ .kind = REQUEST_SHOWN });
  g_usleep (3 * G_USEC_PER_SEC / 2);
  client_assert_quiet (&client);
  clients_stop (&client, 1);

  match = save_load (file, PACE_BATCH, NULL);
  g_assert_cmpint (match_clock (match, 0), ==, left);
  g_assert_cmpint (match_clock (match, 1), ==, 100);

  match_set_clock (match, 1);
  client_start (&client, match, NULL);
  g_assert_cmpint (view_status (client_go_on (&client)->view).winner, ==, 1);
  assert_tick (&client, 0);
  clients_stop (&client, 1);
}

static void
test_conquest_draft (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  g_autoptr (Match) match = matches_start_world ("person", "recruit");
  Autosaver draft = autosaver_make (file, NULL);
  Client client;

  /* Changes put the writing off, but not for ever. */
  for (gint64 second = 0; second < 60; second++)
    {
      autosaver_note_change (&draft, match, second * G_TIME_SPAN_SECOND);
      g_assert_cmpint (draft.due, ==, MIN (second + 2, 20) * G_TIME_SPAN_SECOND);
    }
  autosaver_close (&draft, match);
  g_assert_true (g_file_delete (file, NULL, NULL));

  client_start (&client, g_steal_pointer (&match), file);
  client_act (&client, rules_pass (view_scenario (client.frame->view)));
  for (int tries = 0; !g_file_query_exists (file, NULL); tries++)
    {
      g_assert_cmpint (tries, <, 1200);
      g_usleep (50000);
    }
  clients_stop (&client, 1);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/host/drops-stale-requests-and-reports-refusals", test_stale_and_refused);
  g_test_add_func ("/host/autosaves-before-each-frame", test_autosave);
  g_test_add_func ("/host/failed-autosave-is-said-once", test_failed_autosave);
  g_test_add_func ("/host/saves-and-stops-while-the-computer-thinks", test_interrupted_thinking);
  g_test_add_func ("/host/computer-waits-for-the-screen-and-for-a-pause", test_pausing);
  g_test_add_func ("/host/passes-for-a-person-who-can-do-nothing-else", test_passing);
  g_test_add_func ("/host/replay-steps-both-ways-through-one-side's-fog", test_replay);
  g_test_add_func ("/host/only-the-last-of-queued-seeks-is-answered", test_queued_seeks);
  g_test_add_func ("/host/a-conquest-phase-is-one-frame", test_strides);
  g_test_add_func ("/host/clock-survives-leaving-and-puts-a-side-out", test_clock);
  g_test_add_func ("/host/conquest-is-autosaved-in-a-lull", test_conquest_draft);
  return g_test_run ();
}
