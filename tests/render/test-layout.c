#include "render/layout.h"

#define N_GRIDS 8

/* Both orientations and staggers, from an odd and an even first number. */
static Grid
make_grid (int kind)
{
  return (Grid){ .orientation = kind & 1,
                 .stagger = kind >> 1 & 1,
                 .width = 5,
                 .height = 4,
                 .first_column = 10 + kind / 4,
                 .first_row = kind / 4 };
}

static void
test_picks_inside_corners (void)
{
  for (int kind = 0; kind < N_GRIDS; kind++)
    {
      Grid grid = make_grid (kind);

      for (HexId hex = 0; hex < grid_size (&grid); hex++)
        for (int corner = 0; corner < N_DIRECTIONS; corner++)
          {
            Point centre = layout_centre (&grid, hex);
            Point tip = point_add (centre, layout_corner (&grid, corner));

            g_assert_cmpint (grid_hex (&grid, layout_pick (&grid, point_mix (centre, tip, 0.999))),
                             ==, hex);
            g_assert_cmpint (grid_hex (&grid, layout_pick (&grid, point_mix (centre, tip, 1.001))),
                             !=, hex);
          }
    }
}

static void
test_sides_face_neighbours (void)
{
  for (int kind = 0; kind < N_GRIDS; kind++)
    {
      Grid grid = make_grid (kind);

      for (HexId hex = 0; hex < grid_size (&grid); hex++)
        for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
          {
            Cell next = grid_step (&grid, grid_cell (&grid, hex), direction);
            Point beyond = point_add (layout_centre (&grid, hex),
                                      point_scale (layout_side (&grid, direction), 2));
            Cell picked = layout_pick (&grid, beyond);

            g_assert_cmpfloat (point_distance (beyond, layout_cell_centre (&grid, next)), <, 1e-9);
            g_assert_true (picked.x == next.x && picked.y == next.y);
          }
    }
}

static void
test_extent_is_tight (void)
{
  for (int kind = 0; kind < N_GRIDS; kind++)
    {
      Grid grid = make_grid (kind);
      Point low = { G_MAXDOUBLE, G_MAXDOUBLE };
      Point high = { 0, 0 };

      for (int i = 0; i < grid_size (&grid) * N_DIRECTIONS; i++)
        {
          Point tip = point_add (layout_centre (&grid, i / N_DIRECTIONS),
                                 layout_corner (&grid, i % N_DIRECTIONS));

          low = (Point){ fmin (low.x, tip.x), fmin (low.y, tip.y) };
          high = (Point){ fmax (high.x, tip.x), fmax (high.y, tip.y) };
        }
      g_assert_cmpfloat (point_distance (low, (Point){ 0, 0 }), <, 1e-9);
      g_assert_cmpfloat (point_distance (high, layout_extent (&grid)), <, 1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/picks-just-inside-each-corner", test_picks_inside_corners);
  g_test_add_func ("/layout/sides-face-neighbours", test_sides_face_neighbours);
  g_test_add_func ("/layout/extent-is-tight", test_extent_is_tight);
  return g_test_run ();
}
