#include "base/grid.h"
#include "base/rng.h"

static const Grid mortain = { GRID_COLUMNS, STAGGER_EVEN, 9, 5, 11, 1, FALSE };

static const Grid shapes[] = {
  { GRID_COLUMNS, STAGGER_EVEN, 9, 5, 11, 1, FALSE },
  { GRID_COLUMNS, STAGGER_ODD, 6, 7, 1, 0, FALSE },
  { GRID_COLUMNS, STAGGER_EVEN, 8, 4, 0, 0, TRUE },
  { GRID_ROWS, STAGGER_EVEN, 7, 6, 0, 0, FALSE },
  { GRID_ROWS, STAGGER_ODD, 9, 8, 0, 0, TRUE },
};

static char *
neighbours_of (const Grid *grid, const char *name)
{
  GString *text = g_string_new (NULL);

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = grid_neighbour (grid, grid_parse (grid, name), direction);

      g_string_append_printf (text, "%s ", hex != HEX_NONE ? grid_name (grid, hex).text : "-");
    }
  return g_strchomp (g_string_free (text, FALSE));
}

/* Rule 1.1 */
static void
test_even_columns_sit_higher (void)
{
  g_autofree char *corner = neighbours_of (&mortain, "1101");
  g_autofree char *town = neighbours_of (&mortain, "1403");

  g_assert_cmpstr (corner, ==, "- 1201 1202 1102 - -");
  g_assert_cmpstr (town, ==, "1402 1502 1503 1404 1303 1302");
}

static void
test_names (void)
{
  const Grid large = { GRID_ROWS, STAGGER_EVEN, 360, 122, 0, 0, TRUE };
  const char *const bad[] = { "", "110", "11011", "1001", "2001", "1100", "1106", "11 1", "-101" };

  for (HexId hex = 0; hex < grid_size (&mortain); hex++)
    g_assert_cmpint (grid_parse (&mortain, grid_name (&mortain, hex).text), ==, hex);
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpint (grid_parse (&mortain, bad[i]), ==, HEX_NONE);
  g_assert_cmpint (grid_parse (&large, "359007"), ==, 7 * 360 + 359);
  g_assert_cmpint (grid_parse (&large, "360007"), ==, HEX_NONE);
}

/* Each hex but the start is one step further than its nearest neighbour. */
static void
check_distances_from (const Grid *grid, HexId from)
{
  for (HexId to = 0; to < grid_size (grid); to++)
    {
      int nearest = G_MAXINT;

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = grid_neighbour (grid, to, direction);

          if (next == HEX_NONE)
            continue;
          g_assert_cmpint (grid_neighbour (grid, next, direction_opposite (direction)), ==, to);
          nearest = MIN (nearest, grid_distance (grid, from, next));
        }
      g_assert_cmpint (grid_distance (grid, from, to), ==, from == to ? 0 : nearest + 1);
    }
}

static void
test_distance_counts_steps (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    for (HexId from = 0; from < grid_size (&shapes[i]); from++)
      check_distances_from (&shapes[i], from);
}

/* SplitMix64's first outputs from 0. Every seeded game depends on them. */
static void
test_rng_is_fixed (void)
{
  Rng rng = { 0 };
  guint64 first = rng_next (&rng);
  guint64 second = rng_next (&rng);

  g_assert_cmphex (first, ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (second, ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/even-columns-sit-higher", test_even_columns_sit_higher);
  g_test_add_func ("/grid/names-round-trip-and-bad-ones-fail", test_names);
  g_test_add_func ("/grid/distance-counts-steps-on-every-shape", test_distance_counts_steps);
  g_test_add_func ("/rng/sequence-is-fixed", test_rng_is_fixed);
  return g_test_run ();
}
