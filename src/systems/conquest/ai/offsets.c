#include "systems/conquest/ai/offsets.h"

static int
kind_of (const Grid *grid, HexId hex)
{
  Cell cell = grid_cell (grid, hex);

  return (cell.y % 2 == 1 ? HEX_KIND_ODD_ROW : 0) | (cell.x % 2 == 1 ? HEX_KIND_ODD_COLUMN : 0) |
         (cell.x == 0 ? HEX_KIND_FIRST_COLUMN : 0) |
         (cell.x == grid->width - 1 ? HEX_KIND_LAST_COLUMN : 0);
}

Offsets *
offsets_new (const WorldTables *tables)
{
  Offsets *offsets = g_malloc0 (sizeof (Offsets) + tables->size);

  for (HexId hex = 0; hex < tables->size; hex++)
    {
      if (!world_tables_is_inside (tables, hex))
        continue;

      int kind = kind_of (&tables->grid, hex);

      offsets->kinds[hex] = (guint8) kind;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        offsets->of_kind[kind][direction] = tables->neighbours[hex][direction] - hex;
    }
  return offsets;
}
