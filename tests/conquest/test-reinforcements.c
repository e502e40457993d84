/* Units that arrive later, and maps that do not wrap. */
#include "conquest/war.h"
#include "systems/conquest/rules/schedule.h"
#include "systems/conquest/rules/view-xml.h"

static int
schedule (Scenario *scenario, int type, SideId side, const char *hex, int turn, int carrier)
{
  Placement unit = placement_make (type, grid_parse (&scenario->grid, hex));

  unit.side = unit.origin = side;
  unit.turn = turn;
  unit.carrier = carrier;
  g_array_append_val (scenario_world (scenario)->units, unit);
  return (int) scenario_world (scenario)->units->len - 1;
}

static Scenario *
scenario_with (const char *units)
{
  g_autoptr (Period) period = lab_period ("");

  return lab_scenario (period, units);
}

/* One for the first side, due in the second turn, which has begun. */
static Lab *
lab_expecting (const char *units, int type, const char *hex)
{
  Scenario *scenario = scenario_with (units);

  schedule (scenario, type, 0, hex, 2, PLACEMENT_NONE);

  Lab *lab = lab_start (scenario, 1);

  lab_play (lab, "T");
  g_assert_cmpint (lab_count (lab, REPORT_BUILT, CAUSE_REINFORCEMENT), ==, 1);
  assert_sound (lab->game);
  return lab;
}

static HexId
arrival_hex (const Lab *lab)
{
  for (guint i = 0; i < lab->reports->len; i++)
    if (g_array_index (lab->reports, Report, i).cause == CAUSE_REINFORCEMENT)
      return g_array_index (lab->reports, Report, i).to;
  g_assert_not_reached ();
}

static void
test_arrives_with_passengers (void)
{
  Scenario *scenario = scenario_with ("s0@0202");
  int boat = schedule (scenario, BOAT, 0, "0306", 3, PLACEMENT_NONE);

  schedule (scenario, SOLDIER, 0, "0306", 3, boat);
  world_unit (scenario_world (scenario), boat)->name = g_strdup ("Hope");

  g_autoptr (Lab) lab = lab_start (scenario, 1);

  lab_play (lab, "T");
  g_assert_null (lab_unit (lab, "0306"));
  conquest_free (assert_reloads (lab->game));
  lab_play (lab, "T");
  g_assert_cmpint (lab_unit (lab, "0306.1")->type, ==, SOLDIER);
  lab_play (lab, "0306>0406 T T");
  g_assert_cmpint (lab_count (lab, REPORT_BUILT, CAUSE_REINFORCEMENT), ==, 2);
  conquest_free (assert_reloads (lab->game));

  g_autoptr (Conquest) past = conquest_new (scenario, 1);

  for (guint i = 0; i < lab->reports->len; i++)
    g_assert_true (conquest_recall (past, &g_array_index (lab->reports, Report, i)));
  g_assert_true (conquest_same_position (past, lab->game));
  g_assert_cmpstr (side_state_name (conquest_side_state (past, 0),
                                    conquest_get (past, lab_unit (lab, "0406")->id)->name),
                   ==, "Hope");
}

static void
test_enters_own_town (void)
{
  g_autoptr (Lab) lab = lab_expecting ("c0@0304", BOAT, "0304");

  g_assert_cmpint (lab_unit (lab, "0304.1")->type, ==, BOAT);
}

static void
test_gives_way (void)
{
  const char *const takers[] = { "c1@0304", "c-@0304", "c0@0304 b0@0304 b0@0304" };

  for (guint i = 0; i < G_N_ELEMENTS (takers); i++)
    {
      g_autoptr (Lab) lab = lab_expecting (takers[i], BOAT, "0304");

      g_assert_cmpint (
          grid_distance (&lab->scenario->grid, arrival_hex (lab), lab_hex (lab, "0304")), ==, 1);
      g_assert_cmpint (grid_cell (&lab->scenario->grid, arrival_hex (lab)).y, ==, 5);
    }
}

static void
test_cut_off (void)
{
  g_autoptr (Lab) lab = lab_expecting ("", BOAT, "0302");

  g_assert_cmpint (grid_distance (&lab->scenario->grid, arrival_hex (lab), lab_hex (lab, "0302")),
                   ==, 3);
}

static void
test_side_waits (void)
{
  Scenario *scenario = scenario_with ("s2@0202");
  GArray *units = scenario_world (scenario)->units;

  for (guint i = 0; i < units->len; i++)
    if (g_array_index (units, Placement, i).side == 2)
      g_array_index (units, Placement, i).turn = 3;

  g_autoptr (Lab) lab = lab_start (scenario, 1);

  war_match (lab, 1, (const char *[]){ "general", NULL });
  war_match (lab, 2, (const char *[]){ "veteran", NULL });
  g_assert_cmpint (lab->game->public_state.out & side_bit (2), ==, 0);
  g_assert_cmpint (conquest_side_state (lab->game, 2)->n_units, ==, 2);
}

static void
test_none_for_the_defeated (void)
{
  Scenario *scenario = scenario_with ("s2@0202");

  schedule (scenario, SOLDIER, 0, "0802", 2, PLACEMENT_NONE);

  g_autoptr (Lab) lab = lab_start (scenario, 1);
  Command resign = command_make (COMMAND_RESIGN, UNIT_NONE);

  resign.side = SIDE_NONE;
  lab_do (lab, resign);
  lab_play (lab, "E E");
  g_assert_cmpint (lab->game->public_state.turn, ==, 2);
  g_assert_null (lab_unit (lab, "0802"));
}

/* How many arrivals @side learns of through the network. */
static guint
count_sent (gboolean fog, SideId side)
{
  Scenario *scenario = scenario_with ("");

  scenario->variants[VARIANT_FOG] = fog;
  schedule (scenario, SOLDIER, 0, "0802", 1, PLACEMENT_NONE);
  schedule (scenario, SOLDIER, 0, "0306", 5,
            schedule (scenario, BOAT, 0, "0306", 5, PLACEMENT_NONE));

  g_autoptr (Lab) lab = lab_start (scenario, 1);
  XmlWriter *writer = xml_writer_new ();

  lab_view (lab, side);
  g_assert_false (world_has_reinforcements (scenario_world (lab->view->scenario)));
  xml_open (writer, "view");
  conquest_view_write (lab->view, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);
  g_autoptr (Problems) problems = problems_new ("view");
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  g_autoptr (View) read =
      conquest_view_read (lab->view->scenario, NULL, side, xml_root (document, "view"));

  g_assert_true (xml_is_sound (xml_root (document, "view")));
  return conquest_view (read)->side_state->tables->schedule->len;
}

static void
test_secret_under_fog (void)
{
  g_assert_cmpuint (count_sent (TRUE, 0), ==, 2);
  g_assert_cmpuint (count_sent (TRUE, 1), ==, 0);
  g_assert_cmpuint (count_sent (FALSE, 1), ==, 2);
}

static void
test_flat_has_borders (void)
{
  for (int wraps = FALSE; wraps <= TRUE; wraps++)
    {
      Scenario *scenario = scenario_with ("p0@0103");

      scenario->grid.wraps = wraps;

      g_autoptr (Lab) lab = lab_start (scenario, 1);

      g_assert_cmpint (
          lab_try (lab, command_step (lab_unit (lab, "0103")->id, lab_hex (lab, "0003"))), ==,
          wraps);
      g_assert_cmpint (
          grid_distance (&scenario->grid, lab_hex (lab, "0103"), lab_hex (lab, "2203")), ==,
          wraps ? 3 : 21);
    }
}

/* The borders keep their terrain, so only the rule holds units back. One of their hexes is a prize.
 */
static void
test_flat_war (void)
{
  g_autoptr (GFile) file = xconq_resolve_period ("standard");
  g_autoptr (Problems) problems = problems_new ("");
  Scenario *scenario =
      xconq_import (file, &(ImportOptions){ .plan = { 30, 20, 3, 5, FALSE } }, problems);
  GArray *units = scenario_world (scenario)->units;
  Condition prize = { .wins = TRUE,
                      .kind = CONDITION_HOLD,
                      .last_turn = WORLD_MAX_TURN,
                      .side = SIDE_NONE,
                      .hex = 10 * 30,
                      .type = TYPE_NONE };

  g_array_append_val (scenario_world (scenario)->conditions, prize);
  scenario->grid.wraps = FALSE;
  for (guint i = 0; i < units->len; i++)
    {
      Placement *unit = &g_array_index (units, Placement, i);

      if (!world_is_inside (&scenario->grid, unit->hex))
        {
          unit->turn = 2;
          unit->hex += unit->hex % 30 == 0 ? 1 : -1;
        }
    }

  g_autoptr (Lab) lab = lab_start (scenario, 1);

  war_match (lab, 120, (const char *[]){ "general", "veteran", "recruit", NULL });
  g_assert_cmpint (lab_count (lab, REPORT_TAKEN, CAUSE_COMBAT), >, 3);
  for (guint i = 0; i < lab->reports->len; i++)
    if (g_array_index (lab->reports, Report, i).kind == REPORT_MOVE)
      g_assert_true (world_is_inside (&scenario->grid, g_array_index (lab->reports, Report, i).to));
  conquest_free (assert_reloads (lab->game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/reinforcements/arrive-with-passengers", test_arrives_with_passengers);
  g_test_add_func ("/conquest/reinforcements/enter-own-town", test_enters_own_town);
  g_test_add_func ("/conquest/reinforcements/give-way", test_gives_way);
  g_test_add_func ("/conquest/reinforcements/come-though-cut-off", test_cut_off);
  g_test_add_func ("/conquest/reinforcements/keep-a-side-in", test_side_waits);
  g_test_add_func ("/conquest/reinforcements/none-for-the-defeated", test_none_for_the_defeated);
  g_test_add_func ("/conquest/reinforcements/secret-under-fog", test_secret_under_fog);
  g_test_add_func ("/conquest/flat/has-borders", test_flat_has_borders);
  g_test_add_func ("/conquest/flat/computers-keep-inside", test_flat_war);
  return g_test_run ();
}
