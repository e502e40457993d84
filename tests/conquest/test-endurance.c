/* No order loses a unit for want of supplies. */
#include "conquest/lab.h"
#include "systems/conquest/rules/endurance.h"

/* A plane has twelve steps in it, and burns two in a turn spent still. The city refills it. */
#define AIRFIELD                                                                                   \
  "12 f p storage 1 f p to-move 2 f p consume 900 f c storage 90 f c produce "                     \
  "100 t* c productivity 1 p c capacity "

static Unit *
plane_of (const Lab *lab)
{
  SideState *side_state = conquest_side_state (lab->game, 0);

  UNIT_FOREACH (id, side_state)
    if (side_state_get (side_state, id)->type == PLANE)
      return side_state_get (side_state, id);
  g_error ("The plane is lost, on turn %d", lab->game->public_state.turn);
}

static void
play_turns (Lab *lab, int turns)
{
  for (int i = 0; i < turns; i++)
    lab_play (lab, "T");
}

static int
count_arrivals (const Lab *lab, const char *name)
{
  int count = 0;

  for (guint i = 0; i < lab->reports->len; i++)
    count += g_array_index (lab->reports, Report, i).kind == REPORT_MOVE &&
             g_array_index (lab->reports, Report, i).to == lab_hex (lab, name);
  return count;
}

static void
test_explorer (void)
{
  g_autoptr (Lab) lab = lab_new (AIRFIELD, "c0@0403 p0@0403");
  const Grid *grid = &lab->scenario->grid;

  lab_order (lab, "0403.1", ORDER_EXPLORE, NULL);
  while (plane_of (lab)->order.kind == ORDER_EXPLORE)
    {
      g_assert_cmpint (endurance_peril (conquest_side_state (lab->game, 0), plane_of (lab)), ==,
                       PERIL_NONE);
      conquest_free (assert_reloads (lab->game));
      lab_play (lab, "T");
    }
  g_assert_cmpint (lab->game->public_state.turn, <, ORDER_USUAL_TURNS);
  g_assert_cmpint (count_arrivals (lab, "0403"), >=, 3);
  g_assert_cmpint (plane_of (lab)->carrier, !=, UNIT_NONE);
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    if (world_is_inside (grid, hex) && grid_distance (grid, hex, lab_hex (lab, "0403")) <= 5)
      g_assert_cmpint (conquest_side_state (lab->game, 0)->terrain[hex], !=, TERRAIN_UNKNOWN);
}

static void
test_patrol (void)
{
  static const struct
  {
    const char *units;
    const char *start;
    const char *end;
    const char *visited;
  } patrols[] = {
    { "c0@0403 p0@0403", "0403.1", "0803", "0803" },
    { "c0@0403 p0@0602", "0602", "0604", "0604" },
    { "c0@0403 p0@0403 s0@0703", "0403.1", "0703", "0603" },
    { "c0@0403 p0@0403", "0403.1", "1203", "0803" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (patrols); i++)
    {
      g_autoptr (Lab) lab = lab_new (AIRFIELD "30 known-radius", patrols[i].units);

      lab_order (lab, patrols[i].start, ORDER_PATROL, patrols[i].end);
      play_turns (lab, ORDER_USUAL_TURNS + 20);
      g_assert_cmpint (plane_of (lab)->order.kind, ==, ORDER_PATROL);
      g_assert_cmpint (count_arrivals (lab, patrols[i].visited), >=, 30);
    }
}

/* Given at half fuel, none of these would wake for that. */
static void
test_other_orders (void)
{
  static const struct
  {
    OrderKind kind;
    const char *to;
  } orders[] = {
    { ORDER_SENTRY, NULL }, { ORDER_HEAD, "0603" }, { ORDER_FOLLOW, "1203" }, { ORDER_EMBARK, NULL }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (Lab) lab = lab_new (AIRFIELD "50 f p stockpile", "c0@0403 p0@0503 s0@1203");

      lab_order (lab, "0503", orders[i].kind, orders[i].to);
      while (plane_of (lab)->order.kind != ORDER_NONE)
        lab_play (lab, "T");
      g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_SUPPLIES), ==, 1);
      lab_do (lab, command_order (plane_of (lab)->id, ORDER_RETURN, HEX_NONE, UNIT_NONE));
      play_turns (lab, 3);
      g_assert_cmpint (plane_of (lab)->carrier, !=, UNIT_NONE);
    }
}

static void
test_auto (void)
{
  g_autoptr (Lab) lab = lab_new (AIRFIELD "5 f p stockpile 1 f p consume", "c0@0403 p0@0403");

  lab_order (lab, "0403.1", ORDER_AUTO, NULL);
  play_turns (lab, 60);
  g_assert_cmpint (plane_of (lab)->order.kind, ==, ORDER_AUTO);
  g_assert_cmpint (count_arrivals (lab, "0403"), >=, 5);
}

static void
test_one_way (void)
{
  g_autoptr (Lab) lab = lab_new (AIRFIELD "50 f p stockpile", "c0@0403 p0@0503");

  lab_order (lab, "0503", ORDER_GO, "0903");
  g_assert_cmpint (plane_of (lab)->hex, ==, lab_hex (lab, "0903"));
}

static void
test_peril (void)
{
  static const Peril by_turn[] = { PERIL_NONE, PERIL_STRANDED, PERIL_STARVES };
  g_autoptr (Lab) lab = lab_new (AIRFIELD "50 f p stockpile", "c0@0403 p0@0703");

  for (gsize i = 0; i < G_N_ELEMENTS (by_turn); i++)
    {
      g_assert_cmpint (endurance_peril (conquest_side_state (lab->game, 0), plane_of (lab)), ==,
                       by_turn[i]);
      lab_play (lab, "T");
    }
  g_assert_cmpint (lab_count (lab, REPORT_LOST, CAUSE_SUPPLIES), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/endurance/an-explorer-refuels-until-nothing-is-in-range",
                   test_explorer);
  g_test_add_func ("/conquest/endurance/a-patrol-refuels-and-never-ends", test_patrol);
  g_test_add_func ("/conquest/endurance/other-orders-wake-in-time-to-return", test_other_orders);
  g_test_add_func ("/conquest/endurance/a-plane-left-to-itself-comes-home", test_auto);
  g_test_add_func ("/conquest/endurance/a-one-way-flight-is-obeyed", test_one_way);
  g_test_add_func ("/conquest/endurance/waiting-strands-and-then-starves", test_peril);
  return g_test_run ();
}
