/* The search of `general`: its drafts, its guesses under fog, and its threads. */
#include "ai/play.h"
#include "support/other-threads.h"
#include "systems/cards/ai/draft.h"
#include "systems/cards/ai/whereabouts.h"

#define SAMPLES 200

/* Returns how many there are. */
static int
make_drafts (const Game *game, Draft *drafts)
{
  g_autoptr (View) view = game_observe (game, game_status (game).side);
  g_autoptr (Game) sample = view_sample (view, 1);
  const CardState *state = card_game_state (sample);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Veteran) veteran = veteran_new (routes, networks_get ());

  return drafts_make (veteran, state, &(Rng){ 1 }, G_MAXINT, drafts);
}

/* Each is played out in full, and must end the round or the set-up in a position of its own. */
static void
assert_drafts_are_whole_and_differ (const Game *game)
{
  g_autofree Draft *drafts = g_new (Draft, MAX_DRAFTS);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int n = make_drafts (game, drafts);

  g_assert_cmpint (n, ==, MAX_DRAFTS);
  g_assert_cmpint (drafts[0].regret, ==, 0);
  for (const Draft *draft = drafts; draft < drafts + n; draft++)
    {
      g_autoptr (Game) copy = game_copy (game);
      const CardState *state = card_game_state (copy);
      GString *hexes = g_string_new (NULL);

      g_assert_cmpint (draft->actions[draft->n_actions - 1].kind, ==, ACTION_PASS);
      for (int i = 0; i < draft->n_actions; i++)
        g_assert_true (
            card_game_apply (copy, game_status (game).side, draft->actions[i], NULL, NULL));
      for (UnitId unit = 0; unit < state->board->n_ground; unit++)
        g_string_append_printf (hexes, "%d ", state->units[unit].piece.hex);
      g_assert_true (g_hash_table_add (seen, g_string_free (hexes, FALSE)));
    }
}

static void
test_drafts_whole_rounds (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1801");
  add_unit (t, GERMAN, "b", "1803");
  add_unit (t, GERMAN, "c", "1805");
  add_unit (t, GERMAN, "d", "1703");
  add_unit (t, US, "x", "1101");
  start_with (t, "5S");
  assert_drafts_are_whole_and_differ (t->game);
}

static void
test_drafts_whole_set_ups (void)
{
  g_autoptr (Scenario) scenario = load_bundled ("mortain", "");
  g_autoptr (Game) game = game_start (scenario, 1, NULL);

  assert_drafts_are_whole_and_differ (game);
}

/* On the last card both units have to move, since each objective alone is too little. */
static void
test_finds_the_round_that_wins (void)
{
  g_autoptr (Table) t = table_new ();

  scenario_cards (t->scenario)->turns = 1;
  scenario_cards (t->scenario)->victory.target = 2;
  add_objective (t, "1105", 1, US);
  add_unit (t, GERMAN, "a", "1102");
  add_unit (t, GERMAN, "b", "1104");
  add_unit (t, US, "x", "1303")->n_steps = 1;
  start_with (t, "3S");
  card_game_state (t->game)->deck.cards = card_set_of (card_parse ("AH"));
  play_to_the_end (t->game, (const char *const[]){ "general:200", "turtle" }, NULL);
  g_assert_cmpint (game_status (t->game).winner, ==, GERMAN);
}

/* Counts where the Germans' guesses put @unit. */
static void
count_guesses (const Table *t, const char *unit, int *counts)
{
  g_autoptr (View) view = game_observe (t->game, GERMAN);
  const CardState *known = card_view_state (view);
  g_autoptr (Routes) routes = routes_new (known->board);
  g_autoptr (Situation) situation = situation_new (routes);
  g_autofree CardState *state = state_new (known->board);

  situation_read (situation, known, GERMAN);

  g_autoptr (Whereabouts) whereabouts =
      whereabouts_new (situation, &networks_get ()->of[NET_HIDING]);

  for (int seed = 0; seed < SAMPLES; seed++)
    {
      whereabouts_sample (whereabouts, seed, state);
      g_assert_true (unit_set_is_empty (unit_set_without (state->exposed[US], known->exposed[US])));
      g_assert_cmpint (state->units[unit_of (t, unit)].piece.hex, !=, HEX_NONE);
      counts[state->units[unit_of (t, unit)].piece.hex]++;
    }
}

static void
test_expects_a_garrison_in_the_town (void)
{
  g_autoptr (Table) t = table_new ();
  int counts[45] = { 0 };

  t->scenario->variants[VARIANT_FOG] = TRUE;
  set_terrain (t, "1101", 'T');
  add_unit (t, GERMAN, "a", "1703");
  add_unit (t, US, "x", "1105");
  start_with (t, "9S");
  count_guesses (t, "x", counts);
  for (HexId hex = 1; hex < 45; hex++)
    g_assert_cmpint (counts[hex], <, counts[0]);
  g_assert_cmpint (counts[hex_of (t, "1603")], ==, 0);
}

static void
test_expects_an_enemy_near_where_it_was_seen (void)
{
  g_autoptr (Table) t = table_new ();
  int counts[45] = { 0 };

  t->scenario->variants[VARIANT_FOG] = TRUE;
  set_terrain (t, "1503", 'w');
  add_unit (t, GERMAN, "a", "1703");
  add_unit (t, US, "x", "1503");
  start_with (t, "9H");
  shoot (t, "x > a", "KH");
  deal (t, "8S");
  deal (t, "7S");
  g_assert_cmpint (report_for (t, GERMAN, "x").where, ==, WHERE_REMEMBERED);
  count_guesses (t, "x", counts);
  g_assert_cmpint (counts[hex_of (t, "1503")], >, SAMPLES / 2);
  g_assert_cmpint (counts[hex_of (t, "1101")], ==, 0);
}

static void
test_dashes_for_the_objective_on_the_last_card (void)
{
  g_autoptr (Table) t = open_goal ("AS");

  card_game_state (t->game)->deck.cards = 0;
  assert_decides (t, "veteran", "a 1101");
  assert_decides (t, "general:200", "a 1101");
}

static void
test_chooses_alike_on_any_number_of_threads (void)
{
  g_autoptr (Scenario) scenario = load_bundled ("saint-barthelemy", "");
  g_autoptr (Game) game = game_start (scenario, 1, NULL);
  g_autoptr (Player) threaded = player_new ("general:60", scenario, PACE_WINDOW, NULL);

  for (guint64 seed = 0; seed < 80; seed++)
    {
      g_autoptr (View) view = game_observe (game, game_status (game).side);
      Action action;

      g_assert_true (player_decide (threaded, view, seed, NULL, &action, NULL));
      g_assert_true (action_equal (card_action (action), decide ("general:60", game, seed)));
      g_assert_true (game_apply (game, view_side (view), action, NULL, NULL));
    }
}

static gpointer
cancel_soon (gpointer cancellable)
{
  other_threads_wait_for_work ();
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* Left alone, this would think for minutes. */
static void
test_can_be_interrupted (void)
{
  g_autoptr (Table) t = open_goal ("AS");
  g_autoptr (Player) player = player_new ("general:10000000", t->scenario, PACE_WINDOW, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Action action;

  deal (t, "9H");

  g_autoptr (View) view = game_observe (t->game, US);
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);
  g_assert_false (player_decide (player, view, 1, cancellable, &action, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/general/drafts-whole-rounds", test_drafts_whole_rounds);
  g_test_add_func ("/general/drafts-whole-set-ups", test_drafts_whole_set_ups);
  g_test_add_func ("/general/finds-the-round-that-wins", test_finds_the_round_that_wins);
  g_test_add_func ("/general/expects-a-garrison-in-the-town", test_expects_a_garrison_in_the_town);
  g_test_add_func ("/general/expects-an-enemy-near-where-it-was-seen",
                   test_expects_an_enemy_near_where_it_was_seen);
  g_test_add_func ("/general/dashes-for-the-objective-on-the-last-card",
                   test_dashes_for_the_objective_on_the_last_card);
  g_test_add_func ("/general/chooses-alike-on-any-number-of-threads",
                   test_chooses_alike_on_any_number_of_threads);
  g_test_add_func ("/general/can-be-interrupted", test_can_be_interrupted);
  return g_test_run ();
}
