/* What must hold for every rule system, tried on ours and on one that src knows nothing of. */
#include "base/rng.h"
#include "host/history.h"
#include "host/match-private.h"
#include "host/worker.h"
#include "match/matches.h"
#include "support/private-home.h"
#include "systems/cards/ai/card-players.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/scenario/card-xml.h"
#include "systems/conquest/ai/conquest-players.h"
#include "systems/conquest/rules/conquest.h"
#include "systems/conquest/scenario/world-xml.h"
#include "systems/five.h"

#define MAX_DECISIONS_TRIED 150
#define CHOICES_TRIED 8

const System systems[] = {
  [RULES_CARDS] = { "cards", &card_part, &card_rules, &card_players },
  [RULES_CONQUEST] = { "conquest", &world_part, &conquest_rules, &conquest_players },
  { "five", &five_part, &five_rules, &five_players },
  { NULL, NULL, NULL, NULL },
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

static Match *
start_any (const char *name)
{
  if (g_str_equal (name, "five"))
    return start_five ("random", "random");
  if (g_str_equal (name, "world"))
    return matches_start_world ("random", "random");
  return matches_start (name, "random,random", 5);
}

static Match *
save_and_load (const Match *match)
{
  g_autoptr (GBytes) bytes = save_format (match);
  g_autoptr (Problems) problems = problems_new ("save");
  g_autoptr (GError) error = NULL;
  Match *loaded = save_parse (bytes, PACE_BATCH, problems);

  problems_check (problems, &error);
  g_assert_no_error (error);
  return loaded;
}

static GArray *
list_actions (const Game *game, SideId side)
{
  g_autoptr (View) view = game_observe (game, side);
  GArray *actions = g_array_new (FALSE, FALSE, sizeof (Action));

  view_choices (view, UNIT_NONE, actions);
  return actions;
}

/* They are also the same in a game whose secrets are different. */
static void
assert_listed_actions_apply (const Game *game, Rng *rng)
{
  SideId side = game_status (game).side;
  g_autoptr (View) view = game_observe (game, side);
  g_autoptr (Game) twin = view_sample (view, rng_next (rng));
  g_autoptr (GArray) actions = list_actions (game, side);
  g_autoptr (GArray) twin_actions = list_actions (twin, side);

  g_assert_cmpuint (actions->len, >, 0);
  g_assert_cmpmem (actions->data, actions->len * sizeof (Action), twin_actions->data,
                   twin_actions->len * sizeof (Action));
  for (int i = 0; i < CHOICES_TRIED; i++)
    {
      Action action = g_array_index (actions, Action, rng_below (rng, (int) actions->len));
      g_autoptr (Game) copy = game_copy (game);

      g_assert_true (view_check (view, action, NULL));
      g_assert_true (game_apply (copy, side, action, NULL, NULL));
    }
}

static void
test_random_play (gconstpointer name)
{
  g_autoptr (Match) match = start_any (name);
  Rng rng = { 7 };

  for (int i = 0; i < MAX_DECISIONS_TRIED && match_status (match).side != SIDE_NONE; i++)
    {
      g_autoptr (Match) resumed = save_and_load (match);

      assert_listed_actions_apply (match->game, &rng);
      g_assert_true (match_step (match, NULL, NULL));
      g_assert_true (match_step (resumed, NULL, NULL));
      matches_assert_equal (match, resumed);
    }

  g_autoptr (Game) past = match_origin (match);
  const GArray *events = match_events (match);

  g_assert_cmpint (match_decisions (match), >, 10);
  g_assert_cmpuint (history_recall (past, events, 0, events->len), ==, events->len);
  g_assert_true (game_same_position (past, match->game));
}

/* Five in a row */

static void
keep_frame (Frame *frame, gpointer frames)
{
  g_queue_push_tail (frames, frame);
}

static void
fail (Outcome outcome G_GNUC_UNUSED, const char *message, gpointer frames G_GNUC_UNUSED)
{
  g_error ("%s", message);
}

static Frame *
next_frame (GQueue *frames)
{
  while (frames->length == 0)
    g_main_context_iteration (NULL, TRUE);
  return g_queue_pop_head (frames);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Black fills the first column, and White the third, one stone behind. */
static void
test_five_through_a_worker (void)
{
  static const WorkerCallbacks callbacks = { keep_frame, fail };
  GQueue frames = G_QUEUE_INIT;
  Worker *worker = worker_new (start_five ("person", "person"), NULL, NULL, &callbacks, &frames);
  gboolean stopped = FALSE;

  frame_free (next_frame (&frames));
  for (int i = 0; i < 9; i++)
    {
      worker_watch (worker, i % 2);

      g_autoptr (Frame) before = next_frame (&frames);

      worker_act (worker, before->revision, five_action (i / 2 * 9 + i % 2 * 2));

      g_autoptr (Frame) after = next_frame (&frames);

      g_assert_cmpint (view_status (after->view).winner, ==, i == 8 ? 0 : SIDE_NONE);
    }
  worker_seek (worker, 4);

  g_autoptr (Frame) past = next_frame (&frames);

  g_assert_cmpuint (past->events->len, ==, 4);
  g_assert_cmpint (view_status (past->view).turn, ==, 3);
  worker_stop (worker, set_flag, &stopped);
  while (!stopped)
    g_main_context_iteration (NULL, TRUE);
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
  g_test_add_data_func ("/systems/random-play/conquest", "world", test_random_play);
  g_test_add_data_func ("/systems/random-play/five", "five", test_random_play);
  g_test_add_func ("/systems/five/is-played-and-replayed-by-a-worker", test_five_through_a_worker);
  g_test_add_func ("/systems/five/runs-in-the-balance-lab", test_five_in_the_balance_lab);
  return g_test_run ();
}
