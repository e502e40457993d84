#include "widgets/editor/hexside-trace.h"

static Point
corner_point (const Grid *grid, Corner corner)
{
  return point_add (layout_cell_centre (grid, corner.cell), layout_corner (grid, corner.index));
}

/* Of the six points that @offset puts round the centre of the cell under @at. */
static int
nearest_of_six (const Grid *grid, Point at, Point (*offset) (const Grid *grid, int index))
{
  Point centre = layout_cell_centre (grid, layout_pick (grid, at));
  int best = 0;

  for (int i = 1; i < N_DIRECTIONS; i++)
    if (point_distance (at, point_add (centre, offset (grid, i))) <
        point_distance (at, point_add (centre, offset (grid, best))))
      best = i;
  return best;
}

Corner
corner_nearest (const Grid *grid, Point at)
{
  return (Corner){ layout_pick (grid, at), nearest_of_six (grid, at, layout_corner) };
}

double
corner_distance (const Grid *grid, Point at)
{
  return point_distance (at, corner_point (grid, corner_nearest (grid, at)));
}

Direction
hexside_nearest (const Grid *grid, Point at)
{
  return nearest_of_six (grid, at, layout_side);
}

/* The same point, as a corner of the next hex round it. */
static Corner
turn (const Grid *grid, Corner corner)
{
  return (Corner){ grid_step (grid, corner.cell, corner.index), (corner.index + 4) % N_DIRECTIONS };
}

/* The other end of the side that leaves it clockwise. */
static Corner
onward (Corner corner)
{
  return (Corner){ corner.cell, (corner.index + 1) % N_DIRECTIONS };
}

void
hexside_trace (HfToolbox *toolbox, Corner *corner, Point at)
{
  const Grid grid = hf_toolbox_get_scenario (toolbox)->grid;
  Point goal = corner_point (&grid, corner_nearest (&grid, at));

  while (point_distance (corner_point (&grid, *corner), goal) > HEX_RADIUS / 2)
    {
      Corner best = *corner;

      for (int i = 0; i < 2; i++)
        {
          *corner = turn (&grid, *corner);
          if (point_distance (corner_point (&grid, onward (*corner)), goal) <
              point_distance (corner_point (&grid, onward (best)), goal))
            best = *corner;
        }
      hf_toolbox_drag_to_hexside (toolbox, best.cell, best.index);
      *corner = onward (best);
    }
}
