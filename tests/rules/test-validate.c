/* What prevents play is found before a game starts. */
#include <string.h>

#include "rules/samples.h"
#include "rules/table.h"

static Table *
playable (void)
{
  Table *t = table_new ();

  add_unit (t, GERMAN, "a", "1803");
  add_unit (t, US, "x", "1203");
  return t;
}

static Problems *
validate (const Scenario *scenario)
{
  Problems *problems = problems_new ("test");

  rules_validate (scenario, problems);
  return problems;
}

/* But for the areas that a table has and a small position does not use. */
static void
assert_sound (const Scenario *scenario)
{
  g_autoptr (Problems) problems = validate (scenario);

  for (guint i = 0; i < problems->items->len; i++)
    {
      const char *message = g_array_index (problems->items, Problem, i).message;

      if (!g_str_has_prefix (message, "No unit enters") &&
          !g_str_has_prefix (message, "No unit sets up"))
        g_assert_cmpstr (message, ==, NULL);
    }
}

static int
count_problems (const Table *t, const char *text)
{
  g_autoptr (Problems) problems = validate (t->scenario);
  int count = 0;

  for (guint i = 0; i < problems->items->len; i++)
    count += strstr (g_array_index (problems->items, Problem, i).message, text) != NULL;
  return count;
}

/* @hex and @unit are NULL for none. */
static void
assert_problem (const Table *t,
                Severity severity,
                const char *text,
                const char *hex,
                const char *unit)
{
  g_autoptr (Problems) problems = validate (t->scenario);

  for (guint i = 0; i < problems->items->len; i++)
    {
      const Problem *problem = &g_array_index (problems->items, Problem, i);

      if (strstr (problem->message, text) == NULL)
        continue;
      g_assert_cmpint (problem->severity, ==, severity);
      g_assert_cmpint (problem->hex, ==, hex != NULL ? hex_of (t, hex) : HEX_NONE);
      g_assert_cmpint (problem->unit, ==, unit != NULL ? unit_of (t, unit) : UNIT_NONE);
      return;
    }
  g_error ("No problem says “%s”", text);
}

static void
test_validate_bundled_scenarios_are_sound (gconstpointer id)
{
  g_autoptr (Scenario) scenario = load_bundled (id, "fog=on");
  g_autoptr (Problems) problems = validate (scenario);

  g_assert_cmpuint (problems->items->len, ==, 0);
}

static void
test_validate_finds_a_side_without_units (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1803");
  add_support (t, UNIT_AIR, "air");
  assert_problem (t, SEVERITY_ERROR, "US side has no ground units", NULL, NULL);
}

static void
test_validate_finds_an_overstacked_hex (void)
{
  g_autoptr (Table) t = playable ();

  add_unit (t, GERMAN, "b", "1803");
  add_unit (t, GERMAN, "tiger", "1803")->free = TRUE;
  assert_sound (t->scenario);
  add_unit (t, GERMAN, "c", "1803");
  assert_problem (t, SEVERITY_ERROR, "stacking limit", "1803", "c");
}

static void
test_validate_finds_enemies_in_one_hex (void)
{
  g_autoptr (Table) t = playable ();

  add_unit (t, US, "y", "1803");
  assert_problem (t, SEVERITY_ERROR, "with an enemy", "1803", "y");
}

static void
test_validate_finds_a_unit_on_closed_terrain (void)
{
  g_autoptr (Table) t = playable ();

  set_terrain (t, "1502", 'm');
  add_unit (t, US, "tank", "1502")->unit_class = CLASS_ARMORED;
  assert_problem (t, SEVERITY_ERROR, "closed to it", "1502", "tank");
}

static void
test_validate_finds_units_with_nowhere_to_start (void)
{
  g_autoptr (Table) t = playable ();

  set_area (t, "west", "1905");
  add_unit (t, US, "y", "wing");
  add_unit (t, US, "z", "set-up")->area = AREA_NONE;
  add_unit (t, US, "lost", "1101")->hex = HEX_NONE;
  assert_problem (t, SEVERITY_ERROR, "no entry hex", NULL, "y");
  assert_problem (t, SEVERITY_ERROR, "needs a set-up or entry area", NULL, "z");
  assert_problem (t, SEVERITY_ERROR, "no hex to start in", NULL, "lost");
}

static void
test_validate_finds_a_set_up_that_cannot_fit (void)
{
  g_autoptr (Table) t = playable ();

  set_area (t, "us-line", "1203");
  add_unit (t, US, "y", "set-up");
  add_unit (t, US, "free", "set-up")->free = TRUE;
  assert_sound (t->scenario);
  add_unit (t, US, "z", "set-up");
  assert_problem (t, SEVERITY_ERROR, "too small", "1203", "y");
}

static void
test_finds_a_set_up_that_the_enemy_can_block (void)
{
  g_autoptr (Table) t = playable ();

  add_unit (t, US, "y", "set-up");
  add_unit (t, GERMAN, "b", "set-up");
  set_area (t, "german-line", "1401 1402");
  assert_sound (t->scenario);
  add_unit (t, US, "z", "set-up");
  assert_problem (t, SEVERITY_ERROR, "too small", "1401", "b");
}

static void
test_validate_finds_shared_set_up_under_fog (void)
{
  g_autoptr (Table) t = playable ();

  add_unit (t, US, "y", "set-up");
  add_unit (t, GERMAN, "b", "set-up");
  set_area (t, "german-line", "1401 1501 1601");
  t->scenario->variants[VARIANT_FOG] = TRUE;
  assert_problem (t, SEVERITY_ERROR, "separate set-up areas", "1401", "b");
}

static void
test_validate_finds_an_unreachable_objective (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "tank", "1803")->unit_class = CLASS_ARMORED;
  add_unit (t, US, "x", "1203");
  set_terrain (t, "1102", 'm');
  set_terrain (t, "1201", 'm');
  assert_sound (t->scenario);
  set_terrain (t, "1202", 'm');
  assert_problem (t, SEVERITY_ERROR, "can reach the objective", "1101", NULL);
}

static void
test_validate_finds_a_target_that_cannot_be_had (void)
{
  g_autoptr (Table) t = playable ();

  scenario_cards (t->scenario)->victory.exit_points = 2;
  scenario_cards (t->scenario)->victory.kill_points = 1;
  scenario_cards (t->scenario)->victory.target = 4;
  assert_sound (t->scenario);
  scenario_cards (t->scenario)->victory.target = 5;
  assert_problem (t, SEVERITY_ERROR, "at most 4", NULL, NULL);
}

static void
test_finds_exits_that_depend_on_no_objective (void)
{
  g_autoptr (Table) t = playable ();

  scenario_cards (t->scenario)->victory.exit_needs = hex_of (t, "1505");
  assert_problem (t, SEVERITY_ERROR, "not an objective", "1505", NULL);
}

static void
test_validate_warns_of_a_unit_that_never_arrives (void)
{
  g_autoptr (Table) t = playable ();

  add_unit (t, US, "late", "wing")->first_turn = 4;
  assert_problem (t, SEVERITY_WARNING, "after the game has ended", NULL, "late");
}

/* The table's marsh, closed to soft units too. */
static void
flood (Table *t, const char *hexes)
{
  g_auto (GStrv) names = g_strsplit (hexes, " ", -1);
  GArray *types = t->scenario->terrain_types;

  scenario_cards (t->scenario)->effects[types->len - 1].closed_to[CLASS_SOFT] = TRUE;
  for (int i = 0; names[i] != NULL; i++)
    set_terrain (t, names[i], 'm');
}

static void
test_warns_of_a_head_start (void)
{
  g_autoptr (Table) t = playable ();

  add_objective (t, "1701", 2, GERMAN);
  scenario_cards (t->scenario)->victory.target = 3;
  assert_sound (t->scenario);
  scenario_cards (t->scenario)->victory.target = 2;
  assert_problem (t, SEVERITY_WARNING, "needs 2 points and starts with 2", NULL, NULL);
}

static void
test_warns_of_an_idle_side (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1803");
  add_unit (t, US, "late", "wing")->first_turn = 4;
  assert_problem (t, SEVERITY_WARNING, "US side has nothing that can move or fire", NULL, NULL);
  add_unit (t, US, "fort", "1105");
  flood (t, "1104 1205");
  g_assert_cmpint (count_problems (t, "has nothing"), ==, 0);
  scenario_cards (t->scenario)->range = 1;
  add_support (t, UNIT_ARTILLERY, "guns");
  g_assert_cmpint (count_problems (t, "has nothing"), ==, 1);
  add_support (t, UNIT_AIR, "air");
  g_assert_cmpint (count_problems (t, "has nothing"), ==, 0);
}

static void
test_warns_of_a_road_over_water (void)
{
  g_autoptr (Table) t = playable ();

  set_terrain (t, "1503", 'm');
  assert_sound (t->scenario);
  flood (t, "1603");
  assert_problem (t, SEVERITY_WARNING, "runs over “Marsh”, which no unit can enter", "1603", NULL);
  g_assert_cmpint (count_problems (t, "runs over"), ==, 1);
  flood (t, "1303");
  g_assert_cmpint (count_problems (t, "runs over"), ==, 2);
}

static void
test_warns_of_unused_areas (void)
{
  g_autoptr (Table) t = playable ();

  assert_problem (t, SEVERITY_WARNING, "No unit enters through the area “east”", "1901", NULL);
  assert_problem (t, SEVERITY_WARNING, "No unit sets up in the area “us-line”", "1101", NULL);
  add_unit (t, GERMAN, "b", "wing");
  add_unit (t, US, "y", "set-up");
  g_assert_cmpint (count_problems (t, "“east”") + count_problems (t, "“us-line”"), ==, 0);
  g_assert_cmpint (count_problems (t, "the area"), ==, 2);
}

static void
test_says_what_is_in_the_way (void)
{
  g_autoptr (Table) t = playable ();
  CardScenario *cards = scenario_cards (t->scenario);

  /* The river is narrowest in the south. */
  flood (t, "1501 1502 1503 1504 1505 1601 1602 1603 1604 1401 1402 1403 1404");
  assert_problem (t, SEVERITY_ERROR,
                  "“Marsh”, which is closed to soft units, is in the way, as in hex 1505.", "1101",
                  NULL);
  set_terrain (t, "1505", '.');
  set_area (t, "closed", "1505");
  g_array_index (cards->areas, Area, card_scenario_find_area (cards, "closed")).side = GERMAN;
  assert_problem (t, SEVERITY_ERROR, "The closed area “closed” is in the way, as in hex 1505.",
                  "1101", NULL);
  flood (t, "1803");
  assert_problem (t, SEVERITY_ERROR, "None of them has a hex to start in.", "1101", NULL);
}

static void
add_random_unit (Table *t, int number, Rng *rng)
{
  g_autofree char *id = g_strdup_printf ("u%d", number);
  HexName hex = grid_name (&t->scenario->grid, rng_below (rng, 5));
  CardUnit *unit =
      add_unit (t, rng_below (rng, CARD_SIDES), id, rng_below (rng, 5) == 0 ? hex.text : "set-up");

  unit->free = rng_below (rng, 3) == 0;
  unit->unit_class = (UnitClass) rng_below (rng, N_USUAL_CLASSES);
}

/* Crowded, overlapping areas: whatever passes must be finished by random placing. */
static void
test_validate_no_accepted_set_up_can_dead_end (void)
{
  int accepted = 0;

  for (guint64 seed = 0; seed < 600; seed++)
    {
      g_autoptr (Table) t = playable ();
      Rng rng = { seed };

      set_terrain (t, "1201", 'm');
      set_area (t, "us-line", "1101 1201 1301");
      set_area (t, "german-line", seed % 2 == 0 ? "1201 1301 1401" : "1301 1401 1501");
      scenario_cards (t->scenario)->stacking = 1 + rng_below (&rng, 2);
      for (int n = 3 + rng_below (&rng, 5); n > 0; n--)
        add_random_unit (t, n, &rng);

      g_autoptr (Problems) problems = validate (t->scenario);
      if (problems_have_errors (problems))
        continue;
      accepted++;
      for (start_game (t); game_status (t->game).turn == 0;)
        g_assert_true (card_game_apply (t->game, game_status (t->game).side,
                                        random_action (t->game, &rng), NULL, NULL));
    }
  g_assert_cmpint (accepted, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_scenario ("/cards/validate/bundled-scenarios-are-sound",
                              test_validate_bundled_scenarios_are_sound);
  g_test_add_func ("/cards/validate/finds-a-side-without-units",
                   test_validate_finds_a_side_without_units);
  g_test_add_func ("/cards/validate/finds-an-overstacked-hex",
                   test_validate_finds_an_overstacked_hex);
  g_test_add_func ("/cards/validate/finds-enemies-in-one-hex",
                   test_validate_finds_enemies_in_one_hex);
  g_test_add_func ("/cards/validate/finds-a-unit-on-closed-terrain",
                   test_validate_finds_a_unit_on_closed_terrain);
  g_test_add_func ("/cards/validate/finds-units-with-nowhere-to-start",
                   test_validate_finds_units_with_nowhere_to_start);
  g_test_add_func ("/cards/validate/finds-a-set-up-that-cannot-fit",
                   test_validate_finds_a_set_up_that_cannot_fit);
  g_test_add_func ("/cards/validate/finds-a-set-up-that-the-enemy-can-block",
                   test_finds_a_set_up_that_the_enemy_can_block);
  g_test_add_func ("/cards/validate/finds-shared-set-up-under-fog",
                   test_validate_finds_shared_set_up_under_fog);
  g_test_add_func ("/cards/validate/finds-an-unreachable-objective",
                   test_validate_finds_an_unreachable_objective);
  g_test_add_func ("/cards/validate/finds-a-target-that-cannot-be-had",
                   test_validate_finds_a_target_that_cannot_be_had);
  g_test_add_func ("/cards/validate/finds-exits-that-depend-on-no-objective",
                   test_finds_exits_that_depend_on_no_objective);
  g_test_add_func ("/cards/validate/warns-of-a-unit-that-never-arrives",
                   test_validate_warns_of_a_unit_that_never_arrives);
  g_test_add_func ("/cards/validate/no-accepted-set-up-can-dead-end",
                   test_validate_no_accepted_set_up_can_dead_end);
  g_test_add_func ("/validate/warns-of-a-win-before-anyone-moves", test_warns_of_a_head_start);
  g_test_add_func ("/validate/warns-of-a-side-that-cannot-act", test_warns_of_an_idle_side);
  g_test_add_func ("/validate/warns-of-a-road-over-water", test_warns_of_a_road_over_water);
  g_test_add_func ("/validate/warns-of-unused-areas", test_warns_of_unused_areas);
  g_test_add_func ("/validate/unreachable-objective-says-what-is-in-the-way",
                   test_says_what_is_in_the_way);
  return g_test_run ();
}
