/* Section 11: hexsides, bridges, heights, classes and ranges. */
#include "rules/table-extras.h"

static Table *
duel (const char *german, const char *us)
{
  Table *t = table_new ();

  add_unit (t, GERMAN, "a", german);
  add_unit (t, US, "x", us);
  return t;
}

static CardUnit *
unit (const Table *t, const char *id)
{
  return &g_array_index (cards_of (t)->units, CardUnit, unit_of (t, id));
}

static void
test_a_hexside_is_closed_by_class (void)
{
  g_autoptr (Table) t = duel ("1605", "1101");

  add_unit (t, GERMAN, "tank", "1605")->unit_class = CLASS_ARMORED;
  add_edges (t, "stream", "1605/1505")->closed_to[CLASS_ARMORED] = TRUE;
  start_with (t, "9S");
  assert_refused (t, "tank 1505", "cannot cross this hexside (stream)");
  order (t, "a 1505");
}

static void
test_only_a_road_with_bridges_crosses_a_river (void)
{
  g_autoptr (Table) t = duel ("1603", "1101");

  add_river (t, "1603/1503");
  start_with (t, "9S");
  assert_refused (t, "a 1503", "without a bridge");
  game_free (t->game);
  highway (t)->bridges = TRUE;
  start_with (t, "9S");
  order (t, "a 1503");
}

static void
test_a_bridge_opens_terrain_only_along_its_road (void)
{
  g_autoptr (Table) t = duel ("1603", "1101");

  add_unit (t, GERMAN, "b", "1604")->unit_class = CLASS_ARMORED;
  unit (t, "a")->unit_class = CLASS_ARMORED;
  set_terrain (t, "1503", 'm');
  highway (t)->bridges = TRUE;
  start_with (t, "9S");
  assert_refused (t, "b 1503", "cannot enter this terrain");
  order (t, "a 1503");
}

static void
test_a_bridge_never_opens_a_closed_area (void)
{
  g_autoptr (Table) t = duel ("1901", "1403");

  set_area (t, "closed", "1503");
  highway (t)->bridges = TRUE;
  start_with (t, "9H");
  assert_refused (t, "x 1503", "closed to US units");
}

static void
test_a_hexside_covers_only_against_the_next_hex (void)
{
  g_autoptr (Table) t = duel ("1605", "1505");

  add_unit (t, GERMAN, "far", "1705");
  add_unit (t, GERMAN, "flank", "1504");
  add_edges (t, "wall", "1605/1505")->cover = 2;
  start_with (t, "9S");
  g_assert_cmpint (shot_of (t, "a", "x").highest_card, ==, 3);
  g_assert_cmpint (shot_of (t, "far", "x").highest_card, ==, 5);
  g_assert_cmpint (shot_of (t, "flank", "x").highest_card, ==, 5);
  shoot (t, "a > x", "4H");
  g_assert_false (last_event (t, EVENT_FIRE)->hit);
  g_assert_cmpint (last_event (t, EVENT_FIRE)->hits, ==, 12);
}

static void
test_a_ridge_blocks_sight (void)
{
  g_autoptr (Table) t = duel ("1503", "1501");

  set_level (t, "1502", 1);
  start_with (t, "9S");
  assert_refused (t, "a > x", "1502 (Clear, level 1) blocks");
  deal (t, "9H");
  assert_refused (t, "x > a", "1502 (Clear, level 1) blocks");
}

static void
test_seeing_over_woods_takes_two_levels (void)
{
  g_autoptr (Table) t = duel ("1503", "1501");

  set_terrain (t, "1502", 'w');
  set_level (t, "1503", 1);
  start_with (t, "9S");
  assert_refused (t, "a > x", "blocks");
  game_free (t->game);
  set_level (t, "1503", 2);
  start_with (t, "9S");
  shoot (t, "a > x", "KS");
  deal (t, "9H");
  shoot (t, "x > a", "KH");
}

static void
test_a_plateau_does_not_block (void)
{
  g_autoptr (Table) t = duel ("1503", "1501");

  set_level (t, "1501", 3);
  set_level (t, "1502", 3);
  set_level (t, "1503", 3);
  start_with (t, "9S");
  shoot (t, "a > x", "KS");
  g_assert_cmpint (count_events (t, EVENT_FIRE), ==, 1);
}

static void
test_higher_ground_covers_but_not_from_support (void)
{
  g_autoptr (Table) t = duel ("1605", "1505");

  add_support (t, UNIT_ARTILLERY, "guns");
  cards_of (t)->uphill_cover = 2;
  set_level (t, "1605", 1);
  start_with (t, "9H");
  g_assert_cmpint (shot_of (t, "x", "a").uphill, ==, 2);
  g_assert_cmpint (shot_of (t, "x", "a").highest_card, ==, 3);
  g_assert_cmpint (shot_of (t, "a", "x").highest_card, ==, 5);
  g_assert_cmpint (shot_of (t, "guns", "a").highest_card, ==, 6);
}

static void
test_each_class_has_its_factor_through_four_steps (void)
{
  g_autoptr (Table) t = duel ("1605", "1505");

  static const char *const ids[] = { "foot", "horse", "guns" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    g_array_append_vals (cards_of (t)->classes,
                         &(NamedClass){ 0, g_strdup (ids[i]), g_strdup (ids[i]) }, 1);
  unit (t, "a")->steps[0] = (Factors){ { 1, 2, 9 } };
  unit (t, "x")->unit_class = 2;
  unit (t, "x")->n_steps = 4;
  unit (t, "x")->steps[2] = (Factors){ { 0, 7, 0 } };
  terrain_of (t, 'w')->closed_to[2] = TRUE;
  set_terrain (t, "1504", 'w');
  start_with (t, "9S");
  shoot (t, "a > x", "9H");
  deal (t, "8S");
  shoot (t, "a > x", "8H");
  g_assert_cmpint (report (t, "x").steps, ==, 2);
  g_assert_cmpint (shot_of (t, "x", "a").factor, ==, 7);
  deal (t, "7H");
  assert_refused (t, "x 1504", "closed to the class “guns”");
}

static void
test_a_hill_lengthens_an_own_range (void)
{
  g_autoptr (Table) t = duel ("1505", "1501");

  unit (t, "a")->range = 3;
  start_with (t, "9S");
  assert_refused (t, "a > x", "range from here is 3");
  game_free (t->game);
  set_terrain (t, "1505", 'h');
  start_with (t, "9S");
  shoot (t, "a > x", "KS");
  deal (t, "9H");
  assert_refused (t, "x > a", "range from here is 2");
}

static void
test_a_hill_does_not_lengthen_melee (void)
{
  g_autoptr (Table) t = duel ("1505", "1503");

  add_unit (t, GERMAN, "b", "1505");
  unit (t, "a")->range = cards_of (t)->range = 1;
  set_terrain (t, "1505", 'h');
  start_with (t, "9S");
  assert_refused (t, "a > x", "range from here is 1");
  shoot (t, "b > x", "KS");
}

static void
test_melee_crosses_a_river_only_by_a_bridge (void)
{
  g_autoptr (Table) t = duel ("1604", "1503");

  add_unit (t, GERMAN, "b", "1603")->range = 1;
  unit (t, "a")->range = 1;
  add_river (t, "1603/1503 1604/1503");
  highway (t)->bridges = TRUE;
  start_with (t, "9S");
  assert_refused (t, "a > x", "cannot reach across this hexside (river)");
  shoot (t, "b > x", "KS");
}

static void
test_indirect_fire_needs_an_observer (void)
{
  g_autoptr (Table) t = duel ("1505", "1501");

  add_unit (t, GERMAN, "b", "1801")->range = 1;
  unit (t, "a")->range = 4;
  unit (t, "a")->indirect = TRUE;
  set_terrain (t, "1504", 'w');
  start_with (t, "9S");
  assert_refused (t, "a > x", "needs an observer");
  order (t, "b 1701");
  shoot (t, "a > x", "KS");
}

static void
test_indirect_fire_ignores_hexsides_and_height (void)
{
  g_autoptr (Table) t = duel ("1605", "1505");

  unit (t, "a")->indirect = TRUE;
  add_edges (t, "wall", "1605/1505")->cover = 2;
  cards_of (t)->uphill_cover = 1;
  set_level (t, "1505", 1);
  set_terrain (t, "1505", 'w');
  start_with (t, "9S");
  g_assert_cmpint (shot_of (t, "a", "x").highest_card, ==, 4);
}

static gboolean
sees (const char *hex, int range, gboolean indirect)
{
  g_autoptr (Table) t = duel ("1505", hex);

  unit (t, "a")->range = range;
  unit (t, "a")->indirect = indirect;
  t->scenario->variants[VARIANT_FOG] = TRUE;
  start_with (t, "9S");
  return report_for (t, GERMAN, "x").where == WHERE_MAP;
}

static void
test_only_a_longer_direct_range_sees_farther (void)
{
  g_assert_true (sees ("1503", 1, FALSE));
  g_assert_false (sees ("1502", 1, FALSE));
  g_assert_true (sees ("1501", 4, FALSE));
  g_assert_false (sees ("1502", 4, TRUE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/hexsides/a-hexside-is-closed-by-class",
                   test_a_hexside_is_closed_by_class);
  g_test_add_func ("/cards/hexsides/only-a-road-with-bridges-crosses-a-river",
                   test_only_a_road_with_bridges_crosses_a_river);
  g_test_add_func ("/cards/hexsides/a-bridge-opens-terrain-only-along-its-road",
                   test_a_bridge_opens_terrain_only_along_its_road);
  g_test_add_func ("/cards/hexsides/a-bridge-never-opens-a-closed-area",
                   test_a_bridge_never_opens_a_closed_area);
  g_test_add_func ("/cards/hexsides/a-hexside-covers-only-against-the-next-hex",
                   test_a_hexside_covers_only_against_the_next_hex);
  g_test_add_func ("/cards/hexsides/a-ridge-blocks-sight", test_a_ridge_blocks_sight);
  g_test_add_func ("/cards/hexsides/seeing-over-woods-takes-two-levels",
                   test_seeing_over_woods_takes_two_levels);
  g_test_add_func ("/cards/hexsides/a-plateau-does-not-block", test_a_plateau_does_not_block);
  g_test_add_func ("/cards/hexsides/higher-ground-covers-but-not-from-support",
                   test_higher_ground_covers_but_not_from_support);
  g_test_add_func ("/cards/hexsides/each-class-has-its-factor-through-four-steps",
                   test_each_class_has_its_factor_through_four_steps);
  g_test_add_func ("/cards/hexsides/a-hill-lengthens-an-own-range",
                   test_a_hill_lengthens_an_own_range);
  g_test_add_func ("/cards/hexsides/a-hill-does-not-lengthen-melee",
                   test_a_hill_does_not_lengthen_melee);
  g_test_add_func ("/cards/hexsides/melee-crosses-a-river-only-by-a-bridge",
                   test_melee_crosses_a_river_only_by_a_bridge);
  g_test_add_func ("/cards/hexsides/indirect-fire-needs-an-observer",
                   test_indirect_fire_needs_an_observer);
  g_test_add_func ("/cards/hexsides/indirect-fire-ignores-hexsides-and-height",
                   test_indirect_fire_ignores_hexsides_and_height);
  g_test_add_func ("/cards/hexsides/only-a-longer-direct-range-sees-farther",
                   test_only_a_longer_direct_range_sees_farther);
  return g_test_run ();
}
