#include "host/autosaver.h"
#include "host/autosaves.h"
#include "host/history.h"
#include "host/worker-private.h"
#include "match/matches.h"
#include "support/other-threads.h"
#include "support/private-home.h"

/* A budget that would take minutes, so that a test ends only if thinking is interrupted. */
#define SLOW_PLAYER "general:10000000"

typedef struct
{
  Worker *worker;
  GQueue frames;
  GQueue outcomes;
  Frame *frame;
  GArray *events;
  gboolean stopped;
} Client;

static void
on_frame (Frame *frame, gpointer client)
{
  g_queue_push_tail (&((Client *) client)->frames, frame);
}

static void
on_outcome (Outcome outcome, const char *message, gpointer client)
{
  g_assert_cmpstr (message, !=, "");
  g_queue_push_tail (&((Client *) client)->outcomes, GINT_TO_POINTER (outcome));
}

static void
on_stopped (gpointer client)
{
  ((Client *) client)->stopped = TRUE;
}

static const Frame *
next_frame (Client *client)
{
  while (client->frames.length == 0)
    g_main_context_iteration (NULL, TRUE);
  g_clear_pointer (&client->frame, frame_free);
  client->frame = g_queue_pop_head (&client->frames);
  if (client->frame->kind == FRAME_ACTION)
    g_assert_cmpuint (client->frame->kept, ==, client->events->len);
  g_array_set_size (client->events, client->frame->kept);
  g_array_append_vals (client->events, client->frame->events->data, client->frame->events->len);
  return client->frame;
}

static Outcome
next_outcome (Client *client)
{
  while (client->outcomes.length == 0)
    g_main_context_iteration (NULL, TRUE);
  return GPOINTER_TO_INT (g_queue_pop_head (&client->outcomes));
}

static void
start (Client *client, Match *match, GFile *autosave)
{
  static const WorkerCallbacks callbacks = { on_frame, on_outcome };

  *client = (Client){ .events = g_array_new (FALSE, FALSE, sizeof (Event)) };
  client->worker = worker_new (match, autosave, NULL, &callbacks, client);
  next_frame (client);
}

static void
stop (Client *client)
{
  worker_stop (client->worker, on_stopped, client);
  while (!client->stopped)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (client->frames.length + client->outcomes.length, ==, 0);
  frame_free (client->frame);
  g_array_unref (client->events);
}

static void
test_stale_and_refused (void)
{
  Match *match = matches_start ("mortain", "person,person", 3);
  CardAction move = matches_play_until (match, ACTION_MOVE);
  Client client;

  start (&client, match, NULL);
  guint revision = client.frame->revision;

  worker_act (client.worker, revision, action_from_card (move));
  worker_act (client.worker, revision, action_from_card (action_pass ()));
  g_assert_true (next_frame (&client)->can_undo);
  worker_act (client.worker, client.frame->revision, action_from_card (move));
  g_assert_cmpint (next_outcome (&client), ==, OUTCOME_REFUSED);
  stop (&client);
}

static void
test_autosave (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  Client client;

  start (&client, matches_start ("tutorial", "recruit,recruit", 1), file);
  while (!client.frame->finished)
    {
      worker_step (client.worker, client.frame->revision, STRIDE_ACTION);
      next_frame (&client);

      g_autoptr (Match) saved = save_load (file, PACE_BATCH, NULL);
      g_assert_cmpuint (match_events (saved)->len, ==, client.events->len);
    }
  g_assert_cmpuint (client.frame->turn_views->len, ==, view_status (client.frame->view).turn + 1);
  stop (&client);
  g_assert_false (g_file_query_exists (file, NULL));
}

static void
test_failed_autosave (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/null/game.hexsave");
  Client client;

  start (&client, matches_start ("tutorial", "recruit,recruit", 1), file);
  for (int i = 0; i < 3; i++)
    {
      worker_step (client.worker, client.frame->revision, STRIDE_ACTION);
      next_frame (&client);
    }
  g_assert_cmpint (next_outcome (&client), ==, OUTCOME_AUTOSAVE_FAILED);
  stop (&client);
}

static void
test_interrupted_thinking (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  Match *match = matches_start ("mortain", SLOW_PLAYER "," SLOW_PLAYER, 3);
  Client client;

  matches_play_until (match, ACTION_FIRE);
  start (&client, match, NULL);
  worker_step (client.worker, client.frame->revision, STRIDE_ACTION);
  for (int i = 0; i < 5; i++)
    {
      other_threads_wait_for_work ();
      worker_save (client.worker, file);
      g_assert_cmpint (next_outcome (&client), ==, OUTCOME_SAVED);
    }
  stop (&client);
}

static void
test_replay (void)
{
  Match *match = matches_start ("saint-barthelemy", "recruit,recruit", 2);
  Client client;

  matches_play (match, G_MAXINT);
  guint seen = history_count_seen (match_events (match), match_scenario (match), 0,
                                   match_events (match)->len);

  g_assert_cmpuint (seen, <, match_events (match)->len);
  start (&client, match, NULL);
  g_assert_cmpuint (client.events->len, ==, seen);
  worker_seek (client.worker, 0);
  g_assert_true (next_frame (&client)->past);
  while (client.events->len < seen)
    {
      guint before = client.events->len;

      worker_advance (client.worker, client.frame->revision, STRIDE_ACTION);
      g_assert_cmpuint (next_frame (&client)->events->len, >, 0);
      guint after = client.events->len;

      worker_seek (client.worker, after - 1);
      g_assert_cmpuint (next_frame (&client)->events->len, ==, before);
      worker_seek (client.worker, after);
      g_assert_cmpuint (next_frame (&client)->events->len, ==, after);
    }
  g_assert_cmpint (view_status (client.frame->view).side, ==, SIDE_NONE);

  worker_seek (client.worker, seen / 2);
  guint middle = next_frame (&client)->events->len;
  worker_branch (client.worker);
  g_assert_false (next_frame (&client)->finished);
  g_assert_cmpuint (client.frame->length, ==, middle);
  stop (&client);
}

static GMutex gate;

static void
wait_at_gate (Worker *worker G_GNUC_UNUSED, const Request *request G_GNUC_UNUSED)
{
  g_mutex_lock (&gate);
  g_mutex_unlock (&gate);
}

static void
test_queued_seeks (void)
{
  Match *match = matches_start ("tutorial", "recruit,recruit", 2);
  Client client;

  matches_play (match, G_MAXINT);
  start (&client, match, NULL);
  guint all = client.events->len;

  g_mutex_lock (&gate);
  worker_submit (client.worker, (Request){ .handler = wait_at_gate });
  for (guint position = 0; position <= all; position++)
    worker_seek (client.worker, position);
  worker_resume (client.worker);
  g_mutex_unlock (&gate);

  g_assert_true (next_frame (&client)->past);
  g_assert_cmpuint (client.events->len, ==, all);
  g_assert_false (next_frame (&client)->past);
  stop (&client);
}

static void
test_strides (void)
{
  Client client;

  start (&client, matches_start_world ("veteran", "veteran"), NULL);
  for (int phase = 1; phase <= 60; phase++)
    {
      worker_step (client.worker, client.frame->revision, STRIDE_PHASE);
      g_assert_cmpint (view_status (next_frame (&client)->view).side, ==, phase % 2);
    }

  guint seen = client.events->len;

  worker_step (client.worker, client.frame->revision, STRIDE_SEEN);
  g_assert_cmpuint (next_frame (&client)->events->len, >, 0);
  g_assert_cmpint (view_status (client.frame->view).side, ==, 0);

  worker_seek (client.worker, 0);
  next_frame (&client);
  for (int frames = 0; client.events->len < seen; frames++)
    {
      g_assert_cmpint (frames, <, 60);
      worker_advance (client.worker, client.frame->revision, STRIDE_PHASE);
      next_frame (&client);
    }
  stop (&client);
}

static void
test_clock (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  Match *match = matches_start_world ("person", "recruit");
  Client client;

  match_set_clock (match, 3);
  start (&client, match, file);
  worker_tick (client.worker, 0);
  worker_tick (client.worker, 1);
  stop (&client);

  start (&client, save_load (file, PACE_BATCH, NULL), NULL);
  g_assert_cmpint (client.frame->clocks[0], ==, 2);
  g_assert_cmpint (client.frame->clocks[1], ==, 3);
  worker_tick (client.worker, 0);
  worker_tick (client.worker, 0);
  g_assert_cmpint (view_status (next_frame (&client)->view).winner, ==, 1);
  stop (&client);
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

  start (&client, g_steal_pointer (&match), file);
  worker_act (client.worker, client.frame->revision, action_from_card (action_pass ()));
  next_frame (&client);
  for (int tries = 0; !g_file_query_exists (file, NULL); tries++)
    {
      g_assert_cmpint (tries, <, 1200);
      g_usleep (50000);
    }
  stop (&client);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worker/drops-stale-requests-and-reports-refusals", test_stale_and_refused);
  g_test_add_func ("/worker/autosaves-before-each-frame", test_autosave);
  g_test_add_func ("/worker/failed-autosave-is-said-once", test_failed_autosave);
  g_test_add_func ("/worker/saves-and-stops-while-the-computer-thinks", test_interrupted_thinking);
  g_test_add_func ("/worker/replay-steps-both-ways-through-one-side's-fog", test_replay);
  g_test_add_func ("/worker/only-the-last-of-queued-seeks-is-answered", test_queued_seeks);
  g_test_add_func ("/worker/a-conquest-phase-is-one-frame", test_strides);
  g_test_add_func ("/worker/clock-survives-leaving-and-puts-a-side-out", test_clock);
  g_test_add_func ("/worker/conquest-is-autosaved-in-a-lull", test_conquest_draft);
  return g_test_run ();
}
