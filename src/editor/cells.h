/* Lines and brushes of cells, which may lie off the map. */
#pragma once

#include "base/grid.h"

static inline gboolean
cell_equal (Cell a, Cell b)
{
  return a.x == b.x && a.y == b.y;
}

int cell_distance (const Grid *grid, Cell from, Cell to);
/* The copy of @cell round a wrapping map that is nearest to @near. */
Cell cell_nearest (const Grid *grid, Cell cell, Cell near);
/* The neighbour of @from that is nearest to @to. */
Cell cell_toward (const Grid *grid, Cell from, Cell to);
/* DIRECTION_NONE unless the two touch. */
Direction cell_direction (const Grid *grid, Cell from, Cell to);
/* The hexes of the map within @radius of @centre, as an array of HexId. */
GArray *cell_brush (const Grid *grid, Cell centre, int radius);
