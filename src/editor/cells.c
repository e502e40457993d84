#include "editor/cells.h"

int
cell_distance (const Grid *grid, Cell from, Cell to)
{
  return axial_length (grid_cell_offset (grid, from, to));
}

Cell
cell_nearest (const Grid *grid, Cell cell, Cell near)
{
  if (!grid->wraps)
    return cell;

  int east = ((cell.x - near.x) % grid->width + grid->width) % grid->width;
  return (Cell){ near.x + (2 * east > grid->width ? east - grid->width : east), cell.y };
}

Cell
cell_toward (const Grid *grid, Cell from, Cell to)
{
  Cell best = from;
  int least = G_MAXINT;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      Cell next = grid_step (grid, from, direction);
      Axial left = grid_cell_offset (grid, next, to);
      int square = left.q * left.q + left.q * left.r + left.r * left.r;

      if (square < least)
        {
          least = square;
          best = next;
        }
    }
  return best;
}

Direction
cell_direction (const Grid *grid, Cell from, Cell to)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (cell_equal (grid_step (grid, from, direction), to))
      return direction;
  return DIRECTION_NONE;
}

GArray *
cell_brush (const Grid *grid, Cell centre, int radius)
{
  GArray *hexes = g_array_new (FALSE, FALSE, sizeof (HexId));

  for (int y = centre.y - radius; y <= centre.y + radius; y++)
    for (int x = centre.x - radius; x <= centre.x + radius; x++)
      {
        HexId hex = grid_hex (grid, (Cell){ x, y });

        if (hex != HEX_NONE && cell_distance (grid, centre, (Cell){ x, y }) <= radius)
          g_array_append_val (hexes, hex);
      }
  return hexes;
}
