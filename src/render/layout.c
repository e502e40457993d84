#include "render/layout.h"

/* Between one column and the next, or one row and the next where hexes lie in rows. */
#define LINE_PITCH (1.5 * HEX_RADIUS)

/* Rows are columns mirrored in the diagonal, so everything is worked out for columns. */
static Point
mirror (const Grid *grid, Point point)
{
  return grid->orientation == GRID_COLUMNS ? point : (Point){ point.y, point.x };
}

Point
layout_extent (const Grid *grid)
{
  Point count = mirror (grid, (Point){ grid->width, grid->height });

  return mirror (grid,
                 (Point){ count.x * LINE_PITCH + HEX_RADIUS / 2, (count.y + 0.5) * HEX_SPACING });
}

double
layout_period (const Grid *grid)
{
  if (!grid->wraps)
    return 0;
  return grid->width * (grid->orientation == GRID_COLUMNS ? LINE_PITCH : HEX_SPACING);
}

Point
layout_nearest (const Grid *grid, Point at, Point near)
{
  double period = layout_period (grid);

  if (period > 0)
    at.x += period * round ((near.x - at.x) / period);
  return at;
}

Point
layout_centre (const Grid *grid, HexId hex)
{
  return layout_cell_centre (grid, grid_cell (grid, hex));
}

Point
layout_cell_centre (const Grid *grid, Cell cell)
{
  int line =
      grid->orientation == GRID_COLUMNS ? grid->first_column + cell.x : grid->first_row + cell.y;
  gboolean raised = (line % 2 == 0) == (grid->stagger == STAGGER_EVEN);
  Point place = mirror (grid, (Point){ cell.x, cell.y });

  return mirror (grid, (Point){ HEX_RADIUS + place.x * LINE_PITCH,
                                (place.y + (raised ? 0.5 : 1)) * HEX_SPACING });
}

Point
layout_corner (const Grid *grid, int corner)
{
  static const Point corners[N_DIRECTIONS] = { { -0.5, -0.5 }, { 0.5, -0.5 }, { 1, 0 },
                                               { 0.5, 0.5 },   { -0.5, 0.5 }, { -1, 0 } };
  int index = grid->orientation == GRID_COLUMNS ? corner % N_DIRECTIONS
                                                : N_DIRECTIONS - 1 - corner % N_DIRECTIONS;

  return mirror (grid, (Point){ corners[index].x * HEX_RADIUS, corners[index].y * HEX_SPACING });
}

Point
layout_side (const Grid *grid, Direction direction)
{
  return point_mix (layout_corner (grid, direction), layout_corner (grid, direction + 1), 0.5);
}

Point
layout_skew (const Grid *grid, Point point)
{
  Point origin = layout_cell_centre (grid, (Cell){ 0, 0 });
  Point offset = mirror (grid, (Point){ point.x - origin.x, point.y - origin.y });
  double lines = offset.x / LINE_PITCH;

  return mirror (grid, (Point){ lines, offset.y / HEX_SPACING - lines / 2 });
}

Cell
layout_pick (const Grid *grid, Point point)
{
  Point skewed = layout_skew (grid, point);
  double third = -skewed.x - skewed.y;
  double q = round (skewed.x);
  double r = round (skewed.y);
  double s = round (third);

  /* The three axes sum to zero: the one that rounding moved furthest gives way. */
  if (fabs (q - skewed.x) > fmax (fabs (r - skewed.y), fabs (s - third)))
    q = -r - s;
  else if (fabs (r - skewed.y) > fabs (s - third))
    r = -q - s;
  return grid_from_axial (grid, (Axial){ (int) q, (int) r });
}

void
layout_hex_path (cairo_t *cr, const Grid *grid, HexId hex, double inset)
{
  Point centre = layout_centre (grid, hex);

  cairo_new_sub_path (cr);
  for (int i = 0; i < N_DIRECTIONS; i++)
    {
      Point corner =
          point_add (centre, point_scale (layout_corner (grid, i), 1 - 2 * inset / HEX_SPACING));
      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}
