/* A world for two sides is fair because it looks the same when it is turned upside down: every hex
 * has a twin, with the same terrain and the same units. For more sides it also repeats from
 * west to east. */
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

typedef struct
{
  int pivot;
  int repeats; /* round the world, whose width is a multiple of this */
} Symmetry;

#define SYMMETRY_NONE ((Symmetry){ PIVOT_NONE, 1 })

/* Of each hex, counting itself. */
static inline int
symmetry_count_copies (Symmetry symmetry)
{
  return symmetry.repeats * (symmetry.pivot != PIVOT_NONE ? 2 : 1);
}

/* Copy 0 is @hex itself. */
static inline HexId
symmetry_copy (Symmetry symmetry, const Grid *grid, HexId hex, int copy)
{
  int turns = symmetry.pivot != PIVOT_NONE ? 2 : 1;
  Cell cell = grid_cell (grid, copy % turns != 0 ? twin_of (grid, symmetry.pivot, hex) : hex);

  return grid_hex (grid, (Cell){ cell.x + copy / turns * grid->width / symmetry.repeats, cell.y });
}
