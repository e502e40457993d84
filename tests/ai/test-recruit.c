/* `recruit` is the yardstick, so its numbers are pinned here. Its values are in tenths. */
#include "ai/play.h"
#include "systems/cards/ai/script.h"

static void
assert_value (const Table *t, const char *text, int expected)
{
  const CardState *state = card_game_state (t->game);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Errands) errands = errands_new (routes);

  g_assert_cmpint (recruit_value (errands, state, parse_order (t, text)), ==, expected);
}

static void
test_attacks_by_the_card_the_kill_and_the_objective (void)
{
  g_autoptr (Table) t = table_new ();

  add_objective (t, "1403", 2, US);
  set_terrain (t, "1403", 'T');
  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1403");
  add_unit (t, US, "weak", "1404")->n_steps = 1;
  start_with (t, "9S");
  assert_value (t, "a > x", 10 * (6 + 3 * 4 + 8));
  assert_value (t, "a > weak", 10 * (6 + 5 * 6));
  assert_value (t, "pass", 10);
  assert_decides (t, "recruit", "a > weak");
}

static void
test_enters_however_far (void)
{
  g_autoptr (Table) t = table_new ();

  set_map (t, 20, 1);
  set_area (t, "east", "3001");
  set_area (t, "west", "1101");
  set_area (t, "exit", "1101");
  set_area (t, "german-line", "2901");
  set_area (t, "us-line", "1201");
  set_area (t, "closed", "3001");
  add_unit (t, GERMAN, "new", "wing");
  add_unit (t, US, "x", "1201");
  start_with (t, "9S");
  assert_value (t, "new 3001", 10 * 2);
  assert_decides (t, "recruit", "new 3001");
}

static void
test_moves_by_the_place (void)
{
  g_autoptr (Table) t = table_new ();

  set_terrain (t, "1302", 'w');
  add_unit (t, GERMAN, "a", "1402");
  add_unit (t, GERMAN, "b", "1102");
  add_unit (t, GERMAN, "new", "wing");
  add_unit (t, US, "x", "1505");
  start_with (t, "9S");
  assert_value (t, "a 1301", 10 * 10);
  assert_value (t, "a 1302", 10 * (10 + 4));
  assert_value (t, "a 1502", 10 * -10);
  assert_value (t, "b 1101", 10 * (10 + 40));
  assert_value (t, "new 1901", 10 * 8 + (3 - 80) + 70);
  order (t, "b 1101");
  deal (t, "8S");
  assert_value (t, "b 1102", 10 * (-10 - 25));
}

static void
test_defends_by_the_bias_and_goes_round_closed_hexes (void)
{
  g_autoptr (Table) t = table_new ();

  add_objective (t, "1105", 1, US);
  set_terrain (t, "1102", 'm');
  add_unit (t, GERMAN, "a", "1901");
  add_unit (t, US, "guard", "1105");
  add_unit (t, US, "x", "1103");
  add_unit (t, US, "tank", "1103")->unit_class = CLASS_ARMORED;
  add_support (t, UNIT_AIR, "air");
  start_with (t, "9H");
  assert_value (t, "x 1104", 10 * ((3 - 10 - 6) - (3 - 20 + 6)));
  assert_value (t, "tank 1104", 10 * ((3 - 10 - 6) - (3 - 30 + 6)));
  assert_value (t, "air cover 1901", 10 * 3);
}

static void
test_exits_only_when_it_scores (void)
{
  g_autoptr (Table) t = table_new ();

  scenario_cards (t->scenario)->victory.exit_points = 1;
  scenario_cards (t->scenario)->victory.exit_needs = hex_of (t, "1101");
  add_unit (t, GERMAN, "a", "1103");
  add_unit (t, GERMAN, "b", "1102");
  add_unit (t, US, "x", "1505");
  start_with (t, "9S");
  assert_value (t, "a exit", 0);
  order (t, "b 1101");
  assert_value (t, "a exit", 10 * 30);
}

static void
test_sets_up_on_the_most_valuable_objective_first (void)
{
  g_autoptr (Table) t = table_new ();

  add_objective (t, "1305", 2, US);
  add_unit (t, GERMAN, "a", "wing");
  add_unit (t, US, "x", "set-up");
  add_unit (t, US, "y", "set-up");
  start_game (t);
  g_assert_cmpint (decide ("recruit", t->game, 1).hex, ==, hex_of (t, "1305"));
  order (t, "x at 1305");
  assert_decides (t, "recruit", "y at 1101");
}

static void
test_wins_95_in_100_against_random (void)
{
  g_autoptr (Scenario) scenario = load_bundled ("mortain", "");

  g_assert_cmpint (count_wins (scenario, "recruit", "random", 200), >=, 190);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recruit/attacks-by-the-card-the-kill-and-the-objective",
                   test_attacks_by_the_card_the_kill_and_the_objective);
  g_test_add_func ("/recruit/moves-by-the-place", test_moves_by_the_place);
  g_test_add_func ("/recruit/defends-by-the-bias-and-goes-round-closed-hexes",
                   test_defends_by_the_bias_and_goes_round_closed_hexes);
  g_test_add_func ("/recruit/exits-only-when-it-scores", test_exits_only_when_it_scores);
  g_test_add_func ("/recruit/sets-up-on-the-most-valuable-objective-first",
                   test_sets_up_on_the_most_valuable_objective_first);
  g_test_add_func ("/recruit/wins-95-in-100-against-random", test_wins_95_in_100_against_random);
  g_test_add_func ("/recruit/enters-however-far-the-objectives-are", test_enters_however_far);
  return g_test_run ();
}
