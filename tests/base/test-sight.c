#include "base/rng.h"
#include "base/sight.h"

#define MAX_HEXES 81

static const Grid mortain = { GRID_COLUMNS, STAGGER_EVEN, 9, 5, 11, 1, FALSE };

/* A letter for each mode: 'c' for clear, 'b' for blocked. */
static void
check_line (const char *from, const char *to, const char *rough_hexes, const char *expected)
{
  g_auto (GStrv) names = g_strsplit (rough_hexes, " ", -1);
  guint8 rough[MAX_HEXES] = { 0 };
  char verdicts[N_SIGHT_MODES + 1] = "";

  for (int i = 0; names[i] != NULL; i++)
    rough[grid_parse (&mortain, names[i])] = TRUE;
  for (SightMode mode = 0; mode < N_SIGHT_MODES; mode++)
    verdicts[mode] = sight_blocker (&mortain, rough, mode, grid_parse (&mortain, from),
                                    grid_parse (&mortain, to)) == HEX_NONE
                         ? 'c'
                         : 'b';
  g_assert_cmpstr (verdicts, ==, expected);
}

static void
test_mode_decides_on_a_hexside (void)
{
  check_line ("1303", "1503", "1403", "cbc");
  check_line ("1303", "1503", "1404", "bbc");
  check_line ("1303", "1503", "1403 1404", "bbb");
  /* Between columns, the higher column is the higher number, though its row is lower. */
  check_line ("1403", "1504", "1404", "cbc");
  check_line ("1403", "1504", "1503", "bbc");
}

static void
test_only_hexes_between_block (void)
{
  check_line ("1401", "1405", "1403", "bbb");
  check_line ("1401", "1405", "1401 1405 1303 1503", "ccc");
  check_line ("1401", "1402", "1401 1402", "ccc");
}

static void
test_off_the_map_is_clear (void)
{
  check_line ("1201", "1401", "1301", "bbc");
  check_line ("1305", "1505", "1405", "cbc");
}

static void
check_symmetry (const Grid *grid, const guint8 *rough, SightMode mode)
{
  for (HexId a = 0; a < grid_size (grid); a++)
    for (HexId b = 0; b < a; b++)
      g_assert_cmpint (sight_blocker (grid, rough, mode, a, b) == HEX_NONE, ==,
                       sight_blocker (grid, rough, mode, b, a) == HEX_NONE);
}

static void
test_symmetric (void)
{
  const Grid grids[] = { mortain,
                         { GRID_COLUMNS, STAGGER_ODD, 9, 9, 1, 1, FALSE },
                         { GRID_ROWS, STAGGER_EVEN, 9, 9, 0, 0, FALSE } };
  Rng rng = { 7 };

  for (int round = 0; round < 30; round++)
    {
      guint8 rough[MAX_HEXES];

      for (int hex = 0; hex < MAX_HEXES; hex++)
        rough[hex] = rng_below (&rng, 5) == 0;
      for (SightMode mode = 0; mode < N_SIGHT_MODES; mode++)
        check_symmetry (&grids[round % G_N_ELEMENTS (grids)], rough, mode);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sight/mode-decides-on-a-hexside", test_mode_decides_on_a_hexside);
  g_test_add_func ("/sight/only-hexes-between-block", test_only_hexes_between_block);
  g_test_add_func ("/sight/off-the-map-is-clear", test_off_the_map_is_clear);
  g_test_add_func ("/sight/symmetric-in-every-mode", test_symmetric);
  return g_test_run ();
}
