/* Rules 1 and 2: the map and the units. */
#include "rules/samples.h"
#include "rules/table.h"
#include "systems/cards/scenario/card-map.h"

/* Rule 1.1. */
static void
test_map_even_columns_sit_higher (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1101");
  add_unit (t, US, "x", "1505");
  start_with (t, "9S");

  g_autoptr (View) view = game_observe (t->game, GERMAN);
  g_autoptr (GArray) choices = list_choices (view, unit_of (t, "a"));
  g_assert_cmpint (choices->len, ==, 3);
  g_assert_true (has_choice (choices, parse_order (t, "a 1201")));
  g_assert_true (has_choice (choices, parse_order (t, "a 1202")));
  g_assert_true (has_choice (choices, parse_order (t, "a 1102")));
}

/* Rule 1.2. */
static void
test_map_road_gives_nothing_without_its_variant (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1803");
  add_unit (t, US, "x", "1105");
  start_with (t, "9S");
  order (t, "a 1703");
  assert_refused (t, "a 1603", "as far as it can");
}

/* Rule 1.3. */
static void
test_map_units_wait_in_the_wing (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "wing");
  add_unit (t, US, "x", "1803");
  start_with (t, "9S");
  g_assert_cmpint (report (t, "a").where, ==, WHERE_WING);
  assert_refused (t, "a > x", "not on the map");
  deal (t, "9H");
  assert_refused (t, "x > a", "not on the map");
}

/* Rule 1.4. */
static void
test_map_terrain_can_be_closed_to_a_class (void)
{
  g_autoptr (Table) t = table_new ();

  set_terrain (t, "1502", 'm');
  add_unit (t, GERMAN, "tank", "1503")->unit_class = CLASS_ARMORED;
  add_unit (t, GERMAN, "foot", "1503");
  add_unit (t, US, "x", "1105");
  start_with (t, "9S");
  assert_refused (t, "tank 1502", "Armored units cannot enter this terrain (Marsh)");
  order (t, "foot 1502");
}

/* Rule 1.5. */
static void
test_map_hexes_can_be_closed_to_a_side (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1904");
  add_unit (t, US, "x", "1805");
  start_with (t, "9H");
  assert_refused (t, "x 1905", "closed to US units");
  deal (t, "9S");
  order (t, "a 1905");
}

/* Rule 2.1. */
static void
test_units_hits_remove_steps_for_good (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1403");
  add_unit (t, US, "y", "1105");
  start_with (t, "9S");
  shoot (t, "a > x", "AH");
  g_assert_cmpint (report (t, "x").steps, ==, 1);
  next_turn (t, "9H");
  g_assert_cmpint (report (t, "x").steps, ==, 1);
  shoot (t, "x > a", "4H");
  g_assert_false (last_event (t, EVENT_FIRE)->hit);
  deal (t, "9S");
  shoot (t, "a > x", "AH");
  g_assert_cmpint (report (t, "x").where, ==, WHERE_DESTROYED);
}

/* Rule 2.1. */
static void
test_units_factor_depends_on_the_target_class (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1503")->steps[0] =
      (Factors){ { [CLASS_ARMORED] = 7, [CLASS_SOFT] = 3 } };
  add_unit (t, US, "tank", "1403")->unit_class = CLASS_ARMORED;
  add_unit (t, US, "foot", "1403");
  start_with (t, "9S");
  shoot (t, "a > tank", "7H");
  g_assert_true (last_event (t, EVENT_FIRE)->hit);
  deal (t, "8S");
  shoot (t, "a > foot", "4H");
  g_assert_false (last_event (t, EVENT_FIRE)->hit);
}

/* Rule 2.2. */
static void
test_stacking_two_and_one_free_unit_share_a_hex (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, GERMAN, "b", "1503");
  add_unit (t, GERMAN, "c", "1502");
  add_unit (t, GERMAN, "tiger", "1504")->free = TRUE;
  add_unit (t, GERMAN, "lion", "1603")->free = TRUE;
  add_unit (t, US, "x", "1105");
  start_with (t, "9S");
  assert_refused (t, "c 1503", "limit is 2 units");
  order (t, "tiger 1503");
  assert_refused (t, "lion 1503", "is full");
  order (t, "a 1403");
  order (t, "c 1503");
}

/* Rule 2.2. */
static void
test_stacking_enemies_block_only_their_own_hex (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1403");
  start_with (t, "AS");
  assert_refused (t, "a 1403", "enemy holds hex 1403");
  order (t, "a 1404");
}

/* Rule 2.3. */
static void
test_stacking_owner_raises_a_unit_for_nothing (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1403");
  add_unit (t, US, "y", "1403");
  start_with (t, "9S");
  g_assert_cmpint (report (t, "y").layer, >, report (t, "x").layer);
  order (t, "x raise");
  g_assert_cmpint (report (t, "x").layer, >, report (t, "y").layer);
  g_assert_cmpint (round_of (t).points_left, ==, 5);
  shoot (t, "a > y", "AH");
  g_assert_cmpint (report (t, "y").steps, ==, 1);
}

/* The board's tables against the one implementation of sight, in every mode. */
static void
test_targets_are_exactly_the_clear_lines_in_range (gconstpointer id)
{
  static const char *const modes[] = { "los=standard", "los=either", "los=both" };

  for (int mode = 0; mode < N_SIGHT_MODES; mode++)
    {
      g_autoptr (Scenario) scenario = load_bundled (id, modes[mode]);
      g_autoptr (Board) board = board_new (scenario);
      g_autofree guint8 *heights = scenario_sight_heights (scenario);

      for (HexId a = 0; a < board->n_hexes; a++)
        for (HexId b = 0; b < board->n_hexes; b++)
          {
            int distance = grid_distance (&scenario->grid, a, b);
            gboolean in_range =
                a != b && distance <= scenario_cards (scenario)->range +
                                          terrain_effects_at (scenario, a)->range_bonus;

            g_assert_cmpint (board_distance (board, a, b), ==, distance);
            g_assert_cmpint (board->sight[a * board->n_hexes + b], ==,
                             board->sight[b * board->n_hexes + a]);
            g_assert_cmpint (board_reaches (board, UNIT_NONE, a, b), ==,
                             in_range && sight_blocker (&scenario->grid, heights, (SightMode) mode,
                                                        a, b) == HEX_NONE);
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/map/even-columns-sit-higher", test_map_even_columns_sit_higher);
  g_test_add_func ("/cards/map/road-gives-nothing-without-its-variant",
                   test_map_road_gives_nothing_without_its_variant);
  g_test_add_func ("/cards/map/units-wait-in-the-wing", test_map_units_wait_in_the_wing);
  g_test_add_func ("/cards/map/terrain-can-be-closed-to-a-class",
                   test_map_terrain_can_be_closed_to_a_class);
  g_test_add_func ("/cards/map/hexes-can-be-closed-to-a-side",
                   test_map_hexes_can_be_closed_to_a_side);
  g_test_add_func ("/cards/units/hits-remove-steps-for-good",
                   test_units_hits_remove_steps_for_good);
  g_test_add_func ("/cards/units/factor-depends-on-the-target-class",
                   test_units_factor_depends_on_the_target_class);
  g_test_add_func ("/cards/stacking/two-and-one-free-unit-share-a-hex",
                   test_stacking_two_and_one_free_unit_share_a_hex);
  g_test_add_func ("/cards/stacking/enemies-block-only-their-own-hex",
                   test_stacking_enemies_block_only_their_own_hex);
  g_test_add_func ("/cards/stacking/owner-raises-a-unit-for-nothing",
                   test_stacking_owner_raises_a_unit_for_nothing);
  add_test_for_each_scenario ("/cards/sight/targets-are-exactly-the-clear-lines-in-range",
                              test_targets_are_exactly_the_clear_lines_in_range);
  return g_test_run ();
}
