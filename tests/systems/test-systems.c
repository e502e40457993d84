/* What must hold for every rule system, tried on ours and on one that src knows nothing of. */
#include "base/rng.h"
#include "core/scenario/library.h"
#include "host/autosaves.h"
#include "host/client.h"
#include "host/history.h"
#include "host/match-private.h"
#include "host/matches.h"
#include "support/private-home.h"
#include "systems/cards/ai/card-players.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/scenario/card-xml.h"
#include "systems/conquest/ai/conquest-players.h"
#include "systems/conquest/rules/conquest.h"
#include "systems/conquest/scenario/world-xml.h"
#include "systems/five.h"
#include "systems/list.h"

#define MAX_DECISIONS_TRIED 300
#define CHOICES_TRIED 8

const System systems[] = {
  [RULES_CARDS] = { "cards", &card_part, &card_rules, &card_players, NULL },
  [RULES_CONQUEST] = { "conquest", &world_part, &conquest_rules, &conquest_players, NULL },
  { "five", &five_part, &five_rules, &five_players, NULL },
  { 0 },
};

static const char five_xml[] = "<scenario format='1' rules='five'><title>Five in a Row</title>"
                               "<sides><side id='black' name='Black' color='#000000'/>"
                               "<side id='white' name='White' color='#ffffff'/></sides>"
                               "<board span='9'/></scenario>";

static Match *
start_five (const char *first, const char *second)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (five_xml, strlen (five_xml));
  g_autoptr (Problems) problems = problems_new ("five");
  g_autoptr (Scenario) scenario = scenario_parse (bytes, problems);

  g_assert_nonnull (scenario);
  return match_new (scenario, (const char *[]){ first, second }, 1, PACE_BATCH, NULL);
}

/* Any system */

/* Two people at a link each, and a third link that saves. The same actions are taken in a match of
 * the test's own, which tells what each should be sent. */
typedef struct
{
  Client clients[3];
  Match *truth;
  Rng rng;
  int unseen; /* how many actions sent the other seat nothing */
} Trial;

enum
{
  SAVER = 2
};

static Match *
start_any (const char *name)
{
  if (g_str_equal (name, "five"))
    return start_five ("person", "person");
  if (g_str_equal (name, "world"))
    return matches_start_world ("person", "person");
  if (!g_str_equal (name, "luttich"))
    return matches_start (name, "person,person", 5);

  g_autoptr (GFile) file = library_resolve (name);
  g_autoptr (Scenario) scenario = library_load (file, NULL);

  scenario->variants[VARIANT_FOG] = TRUE;
  return match_new (scenario, (const char *[]){ "person", "person" }, 5, PACE_BATCH, NULL);
}

static Match *
save_and_load (Client *client)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GError) error = NULL;

  client_send (client, (Request){ REQUEST_SAVE, .text = uri });
  g_assert_cmpint (client_next_notice_kind (client), ==, NOTICE_SAVED);

  Match *loaded = save_load (file, PACE_BATCH, &error);

  g_assert_no_error (error);
  g_assert_true (g_file_delete (file, NULL, NULL));
  return loaded;
}

static GArray *
list_actions (const View *view)
{
  GArray *actions = g_array_new (FALSE, FALSE, sizeof (Action));

  view_choices (view, UNIT_NONE, actions);
  return actions;
}

static char *
view_text (const View *view)
{
  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "seat");
  scenario_write (view_scenario (view), writer);
  view_write (view, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_views_alike (const View *a, const View *b)
{
  g_autofree char *first = view_text (a);
  g_autofree char *second = view_text (b);
  g_autoptr (GArray) first_actions = list_actions (a);
  g_autoptr (GArray) second_actions = list_actions (b);

  g_assert_cmpstr (first, ==, second);
  g_assert_cmpmem (first_actions->data, first_actions->len * sizeof (Action), second_actions->data,
                   second_actions->len * sizeof (Action));
}

/* What has come down the link is what the side knows, even if the last action sent it nothing. It
 * is also all that it would know of a game whose secrets were different. */
static void
assert_seat_knows (Trial *trial, SideId side)
{
  const Client *client = &trial->clients[side];
  const GArray *events = match_events (trial->truth);
  g_autoptr (View) view = match_observe (trial->truth, side);
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (Event));

  history_for_side (events, match_scenario (trial->truth), side, 0, events->len, seen);
  g_assert_cmpmem (client->events->data, client->events->len * sizeof (Event), seen->data,
                   seen->len * sizeof (Event));
  assert_views_alike (client->frame->view, view);
  if (client->frame->finished)
    return;

  g_autoptr (Game) twin = view_sample (client->frame->view, rng_next (&trial->rng));
  g_autoptr (View) twin_view = game_observe (twin, side);

  assert_views_alike (twin_view, view);
}

static void
assert_onlooker_is_read_back (const Match *match)
{
  g_autoptr (View) view = match_observe (match, SIDE_NONE);
  g_autofree char *text = view_text (view);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (Problems) problems = problems_new ("view");
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  g_autoptr (View) copy =
      view_read (view_scenario (view), view, xml_child (xml_root (document, "seat"), "view", TRUE));

  g_assert_nonnull (copy);
  assert_views_alike (copy, view);
}

static Action
any_listed_action (Trial *trial, const View *view)
{
  g_autoptr (GArray) actions = list_actions (view);

  g_assert_cmpuint (actions->len, >, 0);
  return g_array_index (actions, Action, rng_below (&trial->rng, (int) actions->len));
}

static void
assert_listed_actions_apply (Trial *trial, const View *view)
{
  for (int i = 0; i < CHOICES_TRIED; i++)
    {
      Action action = any_listed_action (trial, view);
      g_autoptr (Game) copy = game_copy (trial->truth->game);

      g_assert_true (view_check (view, action, NULL));
      g_assert_true (game_apply (copy, view_side (view), action, NULL, NULL));
    }
}

static void
assert_random_choice_is_from_the_list (const View *view, guint64 seed)
{
  g_autoptr (GArray) actions = list_actions (view);
  Action listed = g_array_index (actions, Action, rng_below (&(Rng){ seed }, (int) actions->len));
  Action chosen = view_random_choice (view, seed, actions);

  g_assert_cmpmem (&chosen, sizeof chosen, &listed, sizeof listed);
}

/* Half are the best player's, where there is a quick one, so that the sides meet. */
static Action
choose (Trial *trial, const View *view)
{
  g_autoptr (Player) player = player_new ("veteran", view_scenario (view), PACE_BATCH, NULL);
  Action action = any_listed_action (trial, view);

  if (player != NULL && rng_below (&trial->rng, 2) == 0)
    g_assert_true (player_decide (player, view, rng_next (&trial->rng), NULL, &action, NULL));
  return action;
}

static void
decide (Trial *trial, SideId side)
{
  Client *client = &trial->clients[side];
  Client *other = &trial->clients[1 - side];
  g_autoptr (Match) resumed = save_and_load (&trial->clients[SAVER]);
  Action action = choose (trial, client->frame->view);
  guint seen = other->events->len;

  assert_listed_actions_apply (trial, client->frame->view);
  assert_random_choice_is_from_the_list (client->frame->view, match_decisions (trial->truth));
  g_assert_true (match_act (trial->truth, side, action, NULL));
  g_assert_true (match_act (resumed, side, action, NULL));
  matches_assert_equal (trial->truth, resumed);
  client_act (client, action);
  client_catch_up (&trial->clients[SAVER]);

  guint frames = client_catch_up (other);

  g_assert_cmpuint (frames, ==, other->events->len > seen);
  trial->unseen += frames == 0;
  for (SideId each = 0; each < 2; each++)
    assert_seat_knows (trial, each);
}

static void
assert_replays (Client *client)
{
  g_autoptr (GArray) seen = g_array_copy (client->events);

  client_ask (client, (Request){ .kind = REQUEST_SEEK });
  while (client->events->len < seen->len)
    g_assert_true (client_go_on (client)->past);
  g_assert_cmpmem (client->events->data, client->events->len * sizeof (Event), seen->data,
                   seen->len * sizeof (Event));
}

static void
test_view_outlasts_its_game (gconstpointer name)
{
  g_autoptr (Match) match = start_any (name);
  g_autoptr (View) held = match_observe (match, match_status (match).side);
  g_autofree char *before = view_text (held);
  Trial trial = { .rng = { 7 } };

  for (int i = 0; i < 30 && match_status (match).side != SIDE_NONE; i++)
    {
      SideId side = match_status (match).side;
      g_autoptr (View) view = match_observe (match, side);

      g_assert_cmpint (view_side (view), ==, side);
      g_assert_true (match_act (match, side, any_listed_action (&trial, view), NULL));
    }
  g_clear_pointer (&match, match_free);

  g_autofree char *after = view_text (held);

  g_assert_cmpstr (before, ==, after);
}

static void
test_random_play (gconstpointer name)
{
  g_autoptr (Match) truth = start_any (name);
  Trial trial = { .truth = truth, .rng = { 7 } };

  clients_start (trial.clients, (const SideMask[]){ 1, 2, EVERY_SEAT, 0 }, start_any (name), NULL);
  for (int i = 0; i < MAX_DECISIONS_TRIED && match_status (truth).side != SIDE_NONE; i++)
    decide (&trial, match_status (truth).side);
  g_assert_cmpint (match_decisions (truth), >, 10);
  g_assert_cmpint (trial.unseen > 0, ==, match_scenario (truth)->variants[VARIANT_FOG]);
  assert_onlooker_is_read_back (truth);
  assert_replays (&trial.clients[0]);
  clients_stop (trial.clients, 3);

  g_autoptr (Game) past = match_origin (truth);
  const GArray *events = match_events (truth);

  g_assert_cmpuint (history_recall (past, events, 0, events->len), ==, events->len);
  g_assert_true (game_same_position (past, truth->game));
}

/* Five in a row */

/* Black fills the first column, and White the third, one stone behind. The game is left and
 * continued from its autosave in the middle. */
static void
test_five_at_one_screen (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  Client client;

  client_start (&client, start_five ("person", "person"), file);
  for (int i = 0; i < 9; i++)
    {
      if (i == 5)
        {
          clients_stop (&client, 1);
          client_start (&client, save_load (file, PACE_BATCH, NULL), NULL);
        }
      else if (i > 0)
        client_go_on (&client);
      g_assert_cmpint (view_side (client.frame->view), ==, i % 2);
      client_act (&client, five_action (i / 2 * 9 + i % 2 * 2));
      g_assert_cmpint (view_status (client.frame->view).winner, ==, i == 8 ? 0 : SIDE_NONE);
    }
  client_ask (&client, (Request){ REQUEST_SEEK, .position = 4 });
  g_assert_cmpuint (client.events->len, ==, 4);
  g_assert_cmpint (view_status (client.frame->view).turn, ==, 3);
  clients_stop (&client, 1);
}

static void
test_five_in_the_balance_lab (void)
{
  g_autoptr (Match) match = start_five ("person", "person");
  g_autoptr (Balance) balance =
      balance_run (match_scenario (match), (const char *[]){ "random", "random" }, 40, 1, NULL,
                   NULL, NULL, NULL);

  g_assert_cmpint (balance->wins[0] + balance->wins[1] + balance->draws, ==, 40);
  g_assert_cmpint (MIN (balance->wins[0], balance->wins[1]), >, 0);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/systems/random-play/cards", "mortain", test_random_play);
  g_test_add_data_func ("/systems/random-play/cards-under-fog", "saint-barthelemy",
                        test_random_play);
  g_test_add_data_func ("/systems/random-play/cards-with-a-hidden-set-up", "luttich",
                        test_random_play);
  g_test_add_data_func ("/systems/random-play/conquest", "world", test_random_play);
  g_test_add_data_func ("/systems/random-play/five", "five", test_random_play);
  g_test_add_data_func ("/systems/view-outlasts-its-game/cards", "mortain",
                        test_view_outlasts_its_game);
  g_test_add_data_func ("/systems/view-outlasts-its-game/conquest", "world",
                        test_view_outlasts_its_game);
  g_test_add_func ("/systems/five/is-played-saved-and-replayed-by-a-host", test_five_at_one_screen);
  g_test_add_func ("/systems/five/runs-in-the-balance-lab", test_five_in_the_balance_lab);
  return g_test_run ();
}
