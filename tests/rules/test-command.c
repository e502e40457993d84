/* Section 12: a side's points, and formations. */
#include "rules/table-extras.h"

/* "near" and "far" follow "chief"; "stray" stands with "near", and follows nobody. */
static Table *
brigade (void)
{
  Table *t = table_new ();
  int formation = add_formation (t, "chief", 2);

  add_unit (t, GERMAN, "chief", "1701");
  add_unit (t, GERMAN, "near", "1703")->formation = formation;
  add_unit (t, GERMAN, "far", "1704")->formation = formation;
  add_unit (t, GERMAN, "stray", "1703");
  add_unit (t, US, "x", "1501");
  return t;
}

static void
test_a_side_multiplies_its_points (void)
{
  g_autoptr (Table) t = brigade ();

  cards_of (t)->side_points[GERMAN] = 4;
  start_with (t, "10S");
  g_assert_cmpint (round_of (t).points, ==, 20);
  deal (t, "AS");
  g_assert_cmpint (round_of (t).points, ==, 4);
  deal (t, "10H");
  g_assert_cmpint (round_of (t).points, ==, 5);
  deal (t, "KS");
  g_assert_cmpint (round_of (t).points, ==, 0);
}

static void
test_a_face_card_activates_a_formation (void)
{
  g_autoptr (Table) t = brigade ();

  start_with (t, "KS");
  order (t, "near 1603");
  shoot (t, "chief > x", "QS");
  assert_refused (t, "far 1604", "within reach of its leader");
  assert_refused (t, "stray 1603", "one formation");
}

static void
test_or_else_a_hex (void)
{
  g_autoptr (Table) t = brigade ();

  start_with (t, "KS");
  order (t, "near 1603");
  order (t, "stray 1603");
  assert_refused (t, "chief 1702", "one formation");
}

static void
test_command_is_measured_where_the_round_began (void)
{
  g_autoptr (Table) t = brigade ();

  start_with (t, "KS");
  order (t, "chief 1801");
  order (t, "near 1704");
  deal (t, "2S");
  order (t, "chief 1701");
  deal (t, "QS");
  order (t, "chief 1702");
  assert_refused (t, "far 1705", "within reach of its leader");
}

static void
test_a_formation_needs_its_leader_on_the_map (void)
{
  g_autoptr (Table) t = brigade ();

  add_unit (t, GERMAN, "also", "1702")->formation = 0;
  g_array_index (cards_of (t)->units, CardUnit, unit_of (t, "chief")).n_steps = 1;
  start_with (t, "KS");
  order (t, "near 1603");
  order (t, "also 1802");
  deal (t, "2H");
  shoot (t, "x > chief", "AH");
  deal (t, "QS");
  order (t, "near 1703");
  g_assert_false (report (t, "also").commanded);
  assert_refused (t, "also 1702", "one formation");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/command/a-side-multiplies-its-points",
                   test_a_side_multiplies_its_points);
  g_test_add_func ("/cards/command/a-face-card-activates-a-formation",
                   test_a_face_card_activates_a_formation);
  g_test_add_func ("/cards/command/or-else-a-hex", test_or_else_a_hex);
  g_test_add_func ("/cards/command/command-is-measured-where-the-round-began",
                   test_command_is_measured_where_the_round_began);
  g_test_add_func ("/cards/command/a-formation-needs-its-leader-on-the-map",
                   test_a_formation_needs_its_leader_on_the_map);
  return g_test_run ();
}
