#include "widgets/editor/regions.h"

#include "render/paint.h"

static gboolean
goes_on (const Grid *grid, const guint8 *inside, HexId hex, Direction direction)
{
  HexId next = grid_neighbour (grid, hex, direction % N_DIRECTIONS);

  return next != HEX_NONE && inside[next];
}

/* The end at @corner of an inset side. It moves toward the centre, unless the border carries on
 * into the next hex; then it slides along the side that the two share, to the corner @along. */
static Point
inset_corner (const Grid *grid, int corner, int along, gboolean carries_on, double inset)
{
  Point toward = carries_on ? layout_corner (grid, along) : (Point){ 0, 0 };

  return point_mix (layout_corner (grid, corner), toward, 2 * inset / HEX_SPACING);
}

void
region_edge_path (cairo_t *cr, const Grid *grid, const guint8 *inside, double inset)
{

  cairo_new_path (cr);
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    {
      Point centre = layout_centre (grid, hex);

      for (Direction side = 0; inside[hex] && side < N_DIRECTIONS; side++)
        if (!goes_on (grid, inside, hex, side))
          paint_line_path (
              cr,
              point_add (centre, inset_corner (grid, side, side + 5,
                                               goes_on (grid, inside, hex, side + 5), inset)),
              point_add (centre, inset_corner (grid, side + 1, side + 2,
                                               goes_on (grid, inside, hex, side + 1), inset)));
    }
}

guint8 *
region_from_hexes (const Grid *grid, const GArray *hexes)
{
  guint8 *inside = g_new0 (guint8, grid_size (grid));

  for (guint i = 0; i < hexes->len; i++)
    inside[g_array_index (hexes, HexId, i)] = TRUE;
  return inside;
}
