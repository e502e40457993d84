/* Sensing on its own, at sea: a submarine comes up beside two battleships and a fighter. */
#include "core/rules/sensing.h"

enum
{
  UNDER_WATER = 1 << 0,
  LAND = 1 << 1,
  SEA = 1 << 2,
  AIR = 1 << 3
};
#define SUBMARINE_SEES (UNDER_WATER | SEA)
#define TRANSPORT_SEES (LAND | SEA | AIR)

static const Grid grid = { GRID_ROWS, STAGGER_EVEN, 5, 5, 1, 1, FALSE };

static HexId
at (const char *name)
{
  return grid_parse (&grid, name);
}

static void
watch (DomainMask *sensed, const char *hex, DomainMask sees, int range)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Sightline));
  Sensor sensor = { 0 };

  sensor_add (&sensor, sees, range);
  sightlines_append (lines, &grid, NULL, SIGHT_STANDARD, at (hex), 3);
  sensor_spread (&sensor, &g_array_index (lines, Sightline, 0), (int) lines->len, sensed);
}

/* The battleships are in 0302 and 0203, and the fighter in 0402: all next to 0303. */

static void
test_submarine_sees_the_ships_but_not_the_fighter (void)
{
  DomainMask far[25] = { 0 };
  DomainMask sensed[25] = { 0 };

  watch (far, "0404", SUBMARINE_SEES, 1);
  g_assert_false (sensing_shows (far, at ("0302"), SEA));
  watch (sensed, "0303", SUBMARINE_SEES, 1);
  g_assert_cmpint (grid_distance (&grid, at ("0303"), at ("0402")), ==, 1);
  g_assert_true (sensing_shows (sensed, at ("0302"), SEA));
  g_assert_true (sensing_shows (sensed, at ("0203"), SEA));
  g_assert_false (sensing_shows (sensed, at ("0402"), AIR));
}

static void
test_transport_beside_the_fighter_adds_it (void)
{
  DomainMask sensed[25] = { 0 };

  watch (sensed, "0303", SUBMARINE_SEES, 1);
  watch (sensed, "0401", TRANSPORT_SEES, 1);
  g_assert_true (sensing_shows (sensed, at ("0302"), SEA));
  g_assert_true (sensing_shows (sensed, at ("0203"), SEA));
  g_assert_true (sensing_shows (sensed, at ("0402"), AIR));
  g_assert_cmpint (sensed[at ("0402")], ==, SUBMARINE_SEES | TRANSPORT_SEES);
}

static void
test_only_the_right_sensor_clears_a_memory (void)
{
  DomainMask sensed[25] = { 0 };
  Sighting fighter = SIGHTING_NONE;

  sighting_see (&fighter, at ("0402"), AIR, 1);
  sighting_miss (&fighter, sensed, 2);
  g_assert_cmpint (fighter.contact, ==, CONTACT_REMEMBERED);
  watch (sensed, "0303", SUBMARINE_SEES, 1);
  sighting_miss (&fighter, sensed, 5);
  g_assert_cmpint (fighter.contact, ==, CONTACT_REMEMBERED);
  g_assert_cmpint (fighter.time, ==, 2);
  watch (sensed, "0401", TRANSPORT_SEES, 1);
  sighting_miss (&fighter, sensed, 6);
  g_assert_cmpint (fighter.contact, ==, CONTACT_LOST);
}

static void
test_lines_round_a_cylinder_list_each_hex_once (void)
{
  const Grid cylinder = { GRID_ROWS, STAGGER_EVEN, 4, 3, 1, 1, TRUE };
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Sightline));
  guint seen = 0;

  sightlines_append (lines, &cylinder, NULL, SIGHT_STANDARD, 4, 9);
  g_assert_cmpint (lines->len, ==, 12);
  for (guint i = 0; i < lines->len; i++)
    {
      Sightline line = g_array_index (lines, Sightline, i);

      g_assert_cmpint ((int) line.distance, ==, grid_distance (&cylinder, 4, line.hex));
      seen |= 1U << line.hex;
    }
  g_assert_cmpint (seen, ==, (1 << 12) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sensing/submarine-sees-the-ships-but-not-the-fighter",
                   test_submarine_sees_the_ships_but_not_the_fighter);
  g_test_add_func ("/sensing/transport-beside-the-fighter-adds-it",
                   test_transport_beside_the_fighter_adds_it);
  g_test_add_func ("/sensing/only-the-right-sensor-clears-a-memory",
                   test_only_the_right_sensor_clears_a_memory);
  g_test_add_func ("/sensing/lines-round-a-cylinder-list-each-hex-once",
                   test_lines_round_a_cylinder_list_each_hex_once);
  return g_test_run ();
}
