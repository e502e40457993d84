/* What `veteran` and `general` do in plain positions, and what they tell the window. */
#include "ai/play.h"
#include "support/other-threads.h"
#include "systems/cards/ai/advice.h"
#include "systems/cards/ai/priority.h"

static void
assert_both_decide (const Table *t, const char *expected)
{
  assert_decides (t, "veteran", expected);
  assert_decides (t, "general:200", expected);
}

static void
assert_hint (const Table *t, const char *expected)
{
  g_autoptr (View) view = game_observe (t->game, game_status (t->game).side);
  CardAction action;
  g_autofree char *hint = advice_hint (view, 1, &action);

  g_assert_cmpstr (hint, ==, expected);
}

/* The Germans can walk into the objective, which is all that they need. */
static Table *
open_goal (const char *card)
{
  Table *t = table_new ();

  scenario_cards (t->scenario)->turns = 1;
  add_unit (t, GERMAN, "a", "1102");
  add_unit (t, US, "x", "1505");
  start_with (t, card);
  return t;
}

static void
test_takes_the_objective_that_decides (void)
{
  g_autoptr (Table) t = open_goal ("AS");

  assert_decides (t, "veteran", "a 1101");
  assert_hint (t, "Move a to 1101. Taking this objective puts you ahead.");
}

static void
test_takes_the_shot_that_can_kill (void)
{
  g_autoptr (Table) t = table_new ();

  set_terrain (t, "1404", 'T');
  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "weak", "1403")->n_steps = 1;
  add_unit (t, US, "dug-in", "1404");
  start_with (t, "AS");
  assert_decides (t, "veteran", "a > weak");
  assert_hint (t, "Attack weak with a. A hit destroys it.");
}

static void
test_garrisons_an_objective_under_threat (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1301");
  add_unit (t, US, "x", "1102")->steps[0] = (Factors){ { 0, 0 } };
  start_with (t, "AH");
  assert_decides (t, "veteran", "x 1101");
  assert_hint (t, "Move x to 1101. Losing this empty objective could lose you the game.");
}

static void
test_holds_its_ground_with_nothing_to_do (void)
{
  g_autoptr (Table) t = table_new ();

  set_terrain (t, "1101", 'T');
  add_unit (t, GERMAN, "a", "1401");
  add_unit (t, US, "x", "1101");
  start_with (t, "9H");
  assert_decides (t, "veteran", "pass");
}

static void
test_uses_the_waiver (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "tiger", "1503")->free = TRUE;
  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1403");
  add_unit (t, US, "y", "1404");
  start_with (t, "AS");
  shoot (t, "a > x", "KH");
  assert_both_decide (t, "tiger > y");
}

static void
test_hunts_where_only_kills_score (void)
{
  g_autoptr (Table) t = table_new ();
  const char *const names[] = { "veteran", "turtle" };

  g_array_set_size (scenario_cards (t->scenario)->objectives, 0);
  scenario_cards (t->scenario)->victory.kill_points = 1;
  add_unit (t, GERMAN, "a", "wing");
  add_unit (t, GERMAN, "b", "wing");
  add_unit (t, GERMAN, "c", "wing");
  add_unit (t, US, "x", "1103")->n_steps = 1;
  start_game (t);
  play_to_the_end (t->game, names, NULL);
  g_assert_cmpint (game_status (t->game).winner, ==, GERMAN);
}

static void
test_marches_at_once_when_far_away (void)
{
  g_autoptr (Table) t = table_new ();

  set_map (t, 40, 5);
  scenario_cards (t->scenario)->turns = 30;
  set_terrain (t, "5003", 'T');
  add_unit (t, GERMAN, "a", "5003");
  add_unit (t, US, "x", "1101");
  add_unit (t, US, "y", "1101");
  start_with (t, "AS");
  g_assert_cmpint (grid_cell (&t->scenario->grid, decide ("veteran", t->game, 1).hex).x, ==, 38);
}

static void
test_remembers_an_enemy_that_is_out_of_sight (void)
{
  g_autoptr (Table) t = table_new ();
  guint8 offence[45];
  guint8 before[45];
  guint8 after[45];

  t->scenario->variants[VARIANT_FOG] = TRUE;
  set_terrain (t, "1303", 'w');
  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1303");
  start_with (t, "9S");

  g_autoptr (View) unaware = game_observe (t->game, GERMAN);
  advice_maps (unaware, offence, before);
  deal (t, "9H");
  shoot (t, "x > a", "KH");
  deal (t, "8S");
  deal (t, "7S");

  g_autoptr (View) aware = game_observe (t->game, GERMAN);
  advice_maps (aware, offence, after);
  g_assert_cmpint (report_for (t, GERMAN, "x").where, ==, WHERE_REMEMBERED);
  g_assert_cmpint (after[hex_of (t, "1503")], >, before[hex_of (t, "1503")]);
}

static void
test_values_a_move_that_scouts (void)
{
  g_autoptr (Table) t = table_new ();

  t->scenario->variants[VARIANT_FOG] = TRUE;
  set_terrain (t, "1405", 'w');
  add_unit (t, GERMAN, "a", "1604");
  add_unit (t, US, "x", "1101");
  start_with (t, "AS");

  const CardState *state = card_game_state (t->game);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Situation) situation = situation_new (routes, weights_get (FALSE));
  situation_read (situation, state, GERMAN);
  g_assert_true (priority_explain (situation, parse_order (t, "a 1504"), NULL).scouts);
  g_assert_false (priority_explain (situation, parse_order (t, "a 1503"), NULL).scouts);
  for (int role = 0; role < N_ROLES; role++)
    g_assert_cmpint (weights_get (FALSE)->of[role][TERM_SCOUT], >, 0);
}

static void
test_maps_peak_where_the_game_is_decided (void)
{
  g_autoptr (Table) t = open_goal ("AS");
  g_autoptr (View) german = game_observe (t->game, GERMAN);
  g_autoptr (View) us = game_observe (t->game, US);
  guint8 offence[45];
  guint8 defence[45];
  guint8 unused[45];
  CardAction action;

  advice_maps (german, offence, unused);
  advice_maps (us, unused, defence);
  for (HexId hex = 1; hex < 45; hex++)
    {
      g_assert_cmpint (offence[hex], <, offence[0]);
      g_assert_cmpint (defence[hex], <, defence[0]);
    }
  g_assert_cmpint (offence[0], <=, 100);
  g_assert_null (advice_hint (us, 1, &action));
}

static void
test_hints_are_its_own_legal_actions (gconstpointer id)
{
  g_autoptr (Scenario) scenario = load_bundled (id, "");
  g_autoptr (Game) game = game_start (scenario, 1, NULL);

  for (guint64 seed = 0; game_status (game).side != SIDE_NONE; seed++)
    {
      g_autoptr (View) view = game_observe (game, game_status (game).side);
      CardAction action;
      g_autofree char *hint = advice_hint (view, seed, &action);

      g_assert_true (g_str_has_suffix (hint, "."));
      g_assert_true (action_equal (action, decide ("veteran", game, seed)));
      g_assert_true (card_game_apply (game, view_side (view), action, NULL, NULL));
    }
}

static void
test_beats_recruit (void)
{
  g_autoptr (Scenario) mortain = load_bundled ("mortain", "");
  g_autoptr (Scenario) old = load_fixture (OLD_LUTTICH, "");
  g_autoptr (Scenario) luttich = load_bundled ("luttich", "");

  g_assert_cmpint (count_wins (mortain, "veteran", "recruit", 600), >=, 360);
  g_assert_cmpint (count_wins (old, "veteran", "recruit", 40), >=, 24);
  g_assert_cmpint (count_wins (luttich, "veteran", "recruit", 60), >=, 36);
}

static void
test_dashes_for_the_objective_on_the_last_card (void)
{
  g_autoptr (Table) t = open_goal ("AS");

  card_game_state (t->game)->deck.cards = 0;
  assert_both_decide (t, "a 1101");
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
  g_test_add_func ("/veteran/takes-the-objective-that-decides",
                   test_takes_the_objective_that_decides);
  g_test_add_func ("/veteran/takes-the-shot-that-can-kill", test_takes_the_shot_that_can_kill);
  g_test_add_func ("/veteran/garrisons-an-objective-under-threat",
                   test_garrisons_an_objective_under_threat);
  g_test_add_func ("/veteran/holds-its-ground-with-nothing-to-do",
                   test_holds_its_ground_with_nothing_to_do);
  g_test_add_func ("/veteran/uses-the-waiver", test_uses_the_waiver);
  g_test_add_func ("/veteran/hunts-where-only-kills-score", test_hunts_where_only_kills_score);
  g_test_add_func ("/veteran/marches-at-once-when-far-away", test_marches_at_once_when_far_away);
  g_test_add_func ("/veteran/remembers-an-enemy-that-is-out-of-sight",
                   test_remembers_an_enemy_that_is_out_of_sight);
  g_test_add_func ("/veteran/values-a-move-that-scouts", test_values_a_move_that_scouts);
  g_test_add_func ("/veteran/maps-peak-where-the-game-is-decided",
                   test_maps_peak_where_the_game_is_decided);
  add_test_for_each_scenario ("/veteran/hints-are-its-own-legal-actions",
                              test_hints_are_its_own_legal_actions);
  g_test_add_func ("/veteran/beats-recruit", test_beats_recruit);
  g_test_add_func ("/general/dashes-for-the-objective-on-the-last-card",
                   test_dashes_for_the_objective_on_the_last_card);
  g_test_add_func ("/general/chooses-alike-on-any-number-of-threads",
                   test_chooses_alike_on_any_number_of_threads);
  g_test_add_func ("/general/can-be-interrupted", test_can_be_interrupted);
  return g_test_run ();
}
