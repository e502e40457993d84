/* What to add to a hex to get each of its neighbours. Unlike WorldTables.neighbours, this is small
 * enough to stay in the processor's cache during a search. */
#pragma once

#include "systems/conquest/rules/world-tables.h"

/* The hexes of one kind lie alike among their neighbours. */
enum
{
  HEX_KIND_ODD_ROW = 1 << 0,
  HEX_KIND_ODD_COLUMN = 1 << 1,
  HEX_KIND_FIRST_COLUMN = 1 << 2,
  HEX_KIND_LAST_COLUMN = 1 << 3,
  N_HEX_KINDS = 1 << 4,
};

typedef struct
{
  int of_kind[N_HEX_KINDS][N_DIRECTIONS];
  guint8 kinds[]; /* by hex */
} Offsets;

/* The caller frees it with g_free(). */
Offsets *offsets_new (const WorldTables *tables);

/* By Direction, for a hex that is inside the world. */
static inline const int *
offsets_at (const Offsets *offsets, HexId hex)
{
  return offsets->of_kind[offsets->kinds[hex]];
}
