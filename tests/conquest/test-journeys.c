/* Voyages, attacks, landings and ferries. */
#include "conquest/lab.h"
#include "systems/conquest/rules/crossing.h"
#include "systems/conquest/rules/endurance.h"

#define SEEN "true all-seen "
#define FIGHTING "100 s s hit 1 s s damage false counterattack 100 c s capture "

/* Columns 0 to 5 and 11 to 17 are islands in rows 1 to 6, and 0801 is an islet. */
static Lab *
islands_new (const char *words, const char *units)
{
  g_autofree char *all = g_strconcat (SEEN, words, NULL);
  g_autoptr (Period) period = lab_period (all);
  Scenario *scenario = lab_scenario (period, units);

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      Cell cell = grid_cell (&scenario->grid, hex);
      gboolean land = cell.y <= 6 && (cell.x <= 5 || (cell.x >= 11 && cell.x <= 17));

      scenario->terrain[hex] = period_find_letter (
          period, AXIS_TERRAIN, land || (cell.x == 8 && cell.y == 1) ? '+' : '.');
    }
  return lab_start (scenario, 1);
}

/* Every turn is played from a reloaded state, so that an order cannot forget anything. */
static void
play_turns (Lab *lab, int turns)
{
  for (int i = 0; i < turns && lab->game->public_state.side != SIDE_NONE; i++)
    {
      g_autoptr (Conquest) saved = lab->game;

      lab->game = assert_reloads (saved);
      lab_play (lab, "T");
      assert_sound (lab->game);
    }
}

/* Side 0's soldiers that are not aboard a boat, within @radius of a hex. */
static int
count_ashore (const Lab *lab, const char *place, int radius)
{
  const SideState *side_state = conquest_side_state (lab->game, 0);
  int count = 0;

  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);
      const Unit *carrier = side_state_unit (side_state, unit->carrier);

      count += unit->type == SOLDIER && (carrier == NULL || carrier->type != BOAT) &&
               grid_distance (&lab->scenario->grid, unit->hex, lab_hex (lab, place)) <= radius;
    }
  return count;
}

static void
order_soldiers (Lab *lab, OrderKind order, const char *place)
{
  for (UnitId id = 0; id < 100 * UNIT_ID_STRIDE; id += UNIT_ID_STRIDE)
    if (conquest_unit (lab->game, id) != NULL && conquest_get (lab->game, id)->type == SOLDIER)
      lab_do (lab, command_order (id, order, lab_hex (lab, place), UNIT_NONE));
}

static int
count_orders (const Lab *lab, OrderKind order)
{
  const SideState *side_state = conquest_side_state (lab->game, 0);
  int count = 0;

  UNIT_FOREACH (id, side_state)
    count += side_state_get (side_state, id)->order.kind == order;
  return count;
}

static void
test_landing (void)
{
  g_autoptr (Lab) lab =
      islands_new ("1 s speed 6 s b capacity", "b0@0704 s0@0704 s0@0704 s0@0704 s0@0704 s0@0704");
  UnitId boat = lab_unit (lab, "0704")->id;

  lab_order (lab, "0704", ORDER_LAND, "1104");
  play_turns (lab, 3);
  g_assert_nonnull (lab_unit (lab, "1104"));
  g_assert_cmpint (count_ashore (lab, "1104", 3), ==, 5);
  g_assert_cmpint (conquest_get (lab->game, boat)->order.kind, ==, ORDER_NONE);
  play_turns (lab, 5);
  g_assert_cmpint (count_orders (lab, ORDER_VOYAGE), ==, 0);
}

static void
test_landing_on_the_far_side (void)
{
  g_autoptr (Lab) lab = islands_new ("", "b0@0904 s0@0904");

  lab_order (lab, "0904", ORDER_LAND, "1705");
  while (count_ashore (lab, "1404", 5) == 0 && lab->game->public_state.turn < 20)
    play_turns (lab, 1);
  g_assert_cmpint (count_ashore (lab, "1705", 0), ==, 1);
}

static void
test_empty_ship_cannot_land (void)
{
  g_autoptr (Lab) lab = islands_new ("", "b0@0904");

  g_assert_false (lab_try (lab, command_order (lab_unit (lab, "0904")->id, ORDER_LAND,
                                               lab_hex (lab, "1104"), UNIT_NONE)));
}

static void
test_fetching (void)
{
  g_autoptr (Lab) lab = islands_new ("", "b0@0907 s0@0203 s0@0303 s0@0304 s0@0104 s0@0205");
  UnitId boat = lab_unit (lab, "0907")->id;

  order_soldiers (lab, ORDER_VOYAGE, "1404");
  g_assert_cmpint (conquest_get (lab->game, boat)->order.kind, ==, ORDER_FETCH);
  play_turns (lab, 25);
  g_assert_cmpint (count_ashore (lab, "1404", 2), ==, 5);
  g_assert_cmpint (count_orders (lab, ORDER_VOYAGE), ==, 0);
  g_assert_cmpint (conquest_get (lab->game, boat)->order.kind, ==, ORDER_FETCH);
  g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_BLOCKED), ==, 0);
}

static void
test_waiting_for_a_ship_to_be_built (void)
{
  g_autoptr (Lab) lab = islands_new ("8 b c make", "c0@0503 s0@0103");

  lab_play (lab, "0503+b");
  lab_order (lab, "0103", ORDER_VOYAGE, "1304");
  play_turns (lab, 6);
  g_assert_cmpint (count_ashore (lab, "0503", 3), ==, 1);
  g_assert_cmpint (count_orders (lab, ORDER_VOYAGE), ==, 1);
  play_turns (lab, 10);
  g_assert_cmpint (count_ashore (lab, "1304", 0), ==, 1);
}

static void
test_busy_ships_are_left_alone (void)
{
  g_autoptr (Lab) lab = islands_new ("", "b0@0604 s0@0504 b0@0705");

  lab_order (lab, "0604", ORDER_FILL, NULL);
  lab_order (lab, "0705", ORDER_PATROL, "0707");
  lab_order (lab, "0504", ORDER_VOYAGE, "1304");
  play_turns (lab, 5);
  g_assert_cmpint (count_orders (lab, ORDER_FETCH), ==, 0);
  g_assert_cmpint (count_ashore (lab, "0504", 2), ==, 1);
}

static void
test_nearest_first (void)
{
  g_autoptr (Lab) lab = islands_new ("1 s speed", "s0@0001 s0@0506 b0@0707");
  UnitId near = lab_unit (lab, "0506")->id;
  UnitId boat = lab_unit (lab, "0707")->id;

  lab_order (lab, "0707", ORDER_FILL, NULL);
  order_soldiers (lab, ORDER_VOYAGE, "1404");
  lab_order (lab, "0707", ORDER_NONE, NULL);
  play_turns (lab, 1);
  g_assert_cmpint (conquest_get (lab->game, near)->carrier, ==, boat);
}

static void
test_spied_town (void)
{
  g_autoptr (Lab) lab = lab_new (FIGHTING "1 known-radius", "s0@0203 b0@0205 c1@0902");

  conquest_side_state (lab->game, 0)->terrain[lab_hex (lab, "0902")] = lab->game->terrain[0];
  lab_order (lab, "0203", ORDER_ATTACK, "0902");
  play_turns (lab, 4);
  g_assert_cmpint (count_orders (lab, ORDER_FETCH), ==, 0);
  g_assert_cmpint (unit_side (lab_unit (lab, "0902")->id), ==, 0);
}

static void
test_lost_ship (void)
{
  g_autoptr (Lab) lab = islands_new ("true b can-disband", "b0@0907 b0@2107 s0@0303");

  lab_order (lab, "0303", ORDER_VOYAGE, "1304");

  const Unit *soldier = conquest_get (lab->game, 2 * UNIT_ID_STRIDE);

  lab_do (lab, command_make (COMMAND_DISBAND, soldier->order.target));
  play_turns (lab, 20);
  g_assert_cmpint (count_ashore (lab, "1304", 0), ==, 1);
}

/* Row 6 is a canal from column 3 to 8, with land north and south of it. */
static void
test_strait (void)
{
  g_autoptr (Period) period = lab_period (SEEN);
  Scenario *scenario = lab_scenario (period, "b0@0206 s0@0206 b0@0606");

  for (int x = 3; x <= 8; x++)
    for (int y = 5; y <= 7; y += 2)
      scenario->terrain[grid_hex (&scenario->grid, (Cell){ x, y })] = scenario->terrain[0];
  for (int y = 5; y <= 7; y++)
    scenario->terrain[grid_hex (&scenario->grid, (Cell){ 0, y })] = scenario->terrain[0];

  g_autoptr (Lab) lab = lab_start (scenario, 1);

  lab_order (lab, "0606", ORDER_FETCH, NULL);
  lab_order (lab, "0206", ORDER_LAND, "1504");
  while (count_ashore (lab, "0904", 12) == 0 && lab->game->public_state.turn < 30)
    play_turns (lab, 1);
  g_assert_cmpint (count_ashore (lab, "1504", 1), ==, 1);
}

static void
test_ferry_route (void)
{
  g_autoptr (Lab) lab = islands_new ("3 s c make true c maker", "c0@0503 b0@0503");

  lab_play (lab, "0503+s");
  lab_order (lab, "0503.1", ORDER_FERRY, "1504");
  play_turns (lab, 70);
  g_assert_cmpint (count_orders (lab, ORDER_FERRY), ==, 1);
  g_assert_cmpint (count_ashore (lab, "1404", 4), >=, 12);
}

static void
test_crowd_gathers (void)
{
  g_autoptr (GString) units = g_string_new (NULL);

  for (int i = 0; i < 12; i++)
    g_string_append_printf (units, " s0@%02d%02d", i % 3, 1 + i / 3);

  g_autoptr (Lab) lab = lab_new (SEEN, units->str);

  order_soldiers (lab, ORDER_VOYAGE, "0903");
  play_turns (lab, 12);
  g_assert_cmpint (count_ashore (lab, "0903", 3), ==, 12);
  g_assert_cmpint (count_orders (lab, ORDER_VOYAGE), ==, 0);
  g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_BLOCKED), ==, 0);
}

static void
test_hungry_march (void)
{
  g_autoptr (Lab) lab = lab_new (
      SEEN "1 s speed 8 f s storage 2 f s consume 1 f s produce 100 t* s productivity", "s0@0103");

  lab_order (lab, "0103", ORDER_VOYAGE, "1203");
  while (count_orders (lab, ORDER_VOYAGE) > 0)
    play_turns (lab, 1);
  g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_SUPPLIES), ==, 1);
  g_assert_cmpint (conquest_get (lab->game, 0)->supplies[0], ==, 2);
}

static void
test_attack_overseas (void)
{
  g_autoptr (Lab) lab = islands_new (FIGHTING, "b0@0604 s0@0404 s0@0403 c1@1404 s1@1204");

  order_soldiers (lab, ORDER_ATTACK, "1404");
  play_turns (lab, 12);
  g_assert_cmpint (unit_side (lab_unit (lab, "1404")->id), ==, 0);
  g_assert_cmpint (count_orders (lab, ORDER_ATTACK), ==, 0);
}

static void
test_envelopment (void)
{
  g_autoptr (Lab) lab = lab_new (SEEN "1 c s hit 99 c hp false counterattack",
                                 "s0@0203 s0@0303 s0@0403 s0@0503 s0@0603 c1@0903");

  order_soldiers (lab, ORDER_ATTACK, "0903");
  play_turns (lab, 8);
  g_assert_cmpint (count_ashore (lab, "0903", 1), ==, 5);
}

static void
test_voyage_does_not_fight (void)
{
  g_autoptr (Lab) lab = islands_new (FIGHTING, "b0@0604 s0@0604 c1@1104");

  lab_order (lab, "0604", ORDER_LAND, "1104");
  play_turns (lab, 10);
  g_assert_cmpint (count_ashore (lab, "1104", 1), ==, 1);
  g_assert_cmpint (lab_count (lab, REPORT_BLOW, CAUSE_NONE), ==, 0);
  g_assert_cmpint (count_orders (lab, ORDER_VOYAGE), ==, 0);
}

static void
test_islet (void)
{
  for (int storms = FALSE; storms <= TRUE; storms++)
    {
      g_autoptr (Lab) lab = islands_new (FIGHTING, "b0@0805 s0@0805 c-@0801");

      lab_order (lab, "0805", storms ? ORDER_ATTACK : ORDER_LAND, "0801");
      play_turns (lab, 6);
      g_assert_cmpint (unit_side (lab_unit (lab, "0801")->id), ==, storms ? 0 : SIDE_NONE);
      g_assert_cmpint (count_orders (lab, ORDER_LAND), ==, 0);
    }
}

static void
test_no_war_by_order (void)
{
  g_autoptr (Period) period = lab_period (SEEN FIGHTING);
  Scenario *scenario = lab_scenario (period, "s0@0202 c1@0602 s2@1002");
  Stances *stances = &scenario_world (scenario)->stances;

  stances->of[0][1] = stances->of[1][0] = STANCE_PEACE;

  g_autoptr (Lab) lab = lab_start (scenario, 1);

  lab_order (lab, "0202", ORDER_ATTACK, "0602");
  play_turns (lab, 5);
  g_assert_false (sides_at_war (&lab->game->public_state, 0, 1));
  g_assert_cmpint (count_ashore (lab, "0602", 1), ==, 1);
}

#define BOMBING                                                                                                        \
  "12 f p storage 1 f p to-move 3 f p consume 999 f c storage 50 f c produce 100 t* c productivity 8 u* p enter-time " \
  "1 a p storage 99 a c storage 9 a c produce 1 a p hits-with 1 a s hit-by 100 s p hit 1 s p damage 3 s hp false counterattack "

static void
test_aircraft_attack_again (void)
{
  g_autoptr (Lab) lab = lab_new (SEEN BOMBING, "c0@0202 p0@0202 s1@0602");

  lab_order (lab, "0202.1", ORDER_ATTACK, "0602");
  while (count_orders (lab, ORDER_ATTACK) > 0 && lab->game->public_state.turn < 15)
    play_turns (lab, 1);
  g_assert_cmpint (lab_count (lab, REPORT_LOST, CAUSE_COMBAT), ==, 1);
  g_assert_cmpint (lab_count (lab, REPORT_LOST, CAUSE_SUPPLIES), ==, 0);
  g_assert_cmpint (count_orders (lab, ORDER_ATTACK), ==, 0);
}

static void
test_aircraft_out_of_range (void)
{
  g_autoptr (Lab) lab = lab_new (SEEN BOMBING, "c0@0202 p0@0202 s1@1202");

  lab_order (lab, "0202.1", ORDER_ATTACK, "1202");
  g_assert_cmpint (lab_unit (lab, "0202.1")->order.kind, ==, ORDER_NONE);
}

static void
test_flight_to_another_base (void)
{
  g_autoptr (Lab) lab = lab_new (SEEN BOMBING, "c0@0202 p0@0202 c0@1202");

  lab_order (lab, "0202.1", ORDER_GO, "1202");
  play_turns (lab, 2);
  g_assert_nonnull (lab_unit (lab, "1202.1"));
}

static void
test_radius (void)
{
  g_autoptr (Lab) lab = lab_new (SEEN BOMBING, "c0@0202 c0@0903 p0@0404");
  const SideState *side_state = lab_view (lab, 0)->side_state;
  const Unit *plane = lab_unit (lab, "0404");
  g_autoptr (GHashTable) radius = endurance_radius (side_state, plane);
  int beyond = 0;

  for (HexId hex = 0; hex < side_state->tables->size; hex++)
    {
      g_autoptr (Way) way =
          side_state->marks[hex] == UNIT_NONE ? way_plan (side_state, plane, hex) : NULL;

      if (way == NULL)
        continue;
      beyond += way->no_return;
      g_assert_cmpint (g_hash_table_contains (radius, GINT_TO_POINTER (hex)), ==,
                       !way->runs_dry && !way->no_return);
    }
  g_assert_cmpint (beyond, >, 0);
  g_assert_cmpuint (g_hash_table_size (radius), >, 20);
}

static void
test_course (void)
{
  g_autoptr (Lab) lab = islands_new ("", "s0@0304 b0@0604");
  const SideState *side_state = lab_view (lab, 0)->side_state;
  g_autoptr (Course) course =
      course_plan (side_state, lab_unit (lab, "0304"), lab_hex (lab, "1304"));

  g_assert_cmpuint (course->hexes->len, ==, 11);
  g_assert_cmpint (g_array_index (course->hexes, HexId, course->boards), ==, lab_hex (lab, "0604"));
  g_assert_cmpint (g_array_index (course->hexes, HexId, course->lands), ==, lab_hex (lab, "1104"));
  g_assert_null (course_plan (side_state, lab_unit (lab, "0304"), lab_hex (lab, "0904")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/journeys/a-landing-puts-all-ashore", test_landing);
  g_test_add_func ("/journeys/a-landing-is-on-the-beach-that-was-chosen",
                   test_landing_on_the_far_side);
  g_test_add_func ("/journeys/an-empty-ship-cannot-land", test_empty_ship_cannot_land);
  g_test_add_func ("/journeys/one-ship-fetches-five-in-three-trips", test_fetching);
  g_test_add_func ("/journeys/a-unit-waits-on-the-shore-for-a-ship",
                   test_waiting_for_a_ship_to_be_built);
  g_test_add_func ("/journeys/ships-with-orders-are-not-called", test_busy_ships_are_left_alone);
  g_test_add_func ("/journeys/a-free-ship-takes-the-nearest-first", test_nearest_first);
  g_test_add_func ("/journeys/troops-walk-to-a-town-with-no-known-coast", test_spied_town);
  g_test_add_func ("/journeys/another-ship-comes-if-the-first-is-lost", test_lost_ship);
  g_test_add_func ("/journeys/an-empty-ship-makes-way-in-a-strait", test_strait);
  g_test_add_func ("/journeys/a-ferry-route-repeats", test_ferry_route);
  g_test_add_func ("/journeys/a-crowd-gathers-round-its-goal", test_crowd_gathers);
  g_test_add_func ("/journeys/troops-that-forage-march-until-they-would-starve", test_hungry_march);
  g_test_add_func ("/journeys/an-attack-crosses-the-sea-and-takes-a-town", test_attack_overseas);
  g_test_add_func ("/journeys/attackers-surround-a-town", test_envelopment);
  g_test_add_func ("/journeys/a-landing-starts-no-fight", test_voyage_does_not_fight);
  g_test_add_func ("/journeys/only-an-attack-storms-an-islet", test_islet);
  g_test_add_func ("/journeys/an-attack-starts-no-war", test_no_war_by_order);
  g_test_add_func ("/journeys/aircraft-rearm-and-attack-again", test_aircraft_attack_again);
  g_test_add_func ("/journeys/aircraft-refuse-a-target-out-of-range", test_aircraft_out_of_range);
  g_test_add_func ("/journeys/half-a-tank-does-not-stop-a-flight-to-a-base",
                   test_flight_to_another_base);
  g_test_add_func ("/journeys/the-radius-agrees-with-the-warnings", test_radius);
  g_test_add_func ("/journeys/a-course-shows-its-quay-and-beach", test_course);
  return g_test_run ();
}
