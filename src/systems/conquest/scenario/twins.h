/* A world for two sides is fair because it looks the same when it is turned upside down: every hex
 * has a twin, with the same terrain and the same units. */
#pragma once

#include "base/grid.h"

/* In place of the column that says where the world is turned: its hexes have no twins. */
#define PIVOT_NONE (-1)

static inline HexId
twin_of (const Grid *grid, int pivot, HexId hex)
{
  Cell cell = grid_cell (grid, hex);
  int y = grid->height - 1 - cell.y;

  /* Odd rows lie half a hex to the right. */
  return grid_hex (grid, (Cell){ pivot - cell.x - (cell.y & y & 1), y });
}
