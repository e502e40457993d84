/* Where a unit has lately been. No rule reads it: it is what its side remembers, and keeps the
 * computer players from going round in circles. */
#pragma once

#include <string.h>

#include "base/grid.h"
#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"

#define TRAIL_LENGTH 7

typedef struct
{
  gint16 hexes[TRAIL_LENGTH]; /* that it has left, the latest first */
  guint8 n;
  guint8 n_quiet; /* so many of them since anyone fired */
} Trail;

static inline void
trail_add (Trail *trail, HexId hex)
{
  memmove (trail->hexes + 1, trail->hexes, sizeof trail->hexes - sizeof *trail->hexes);
  trail->hexes[0] = (gint16) hex;
  trail->n += trail->n < TRAIL_LENGTH;
  trail->n_quiet += trail->n_quiet < TRAIL_LENGTH;
}

/* Forgets the latest. */
static inline void
trail_shorten (Trail *trail)
{
  memmove (trail->hexes, trail->hexes + 1, sizeof trail->hexes - sizeof *trail->hexes);
  trail->n -= trail->n > 0;
  trail->n_quiet -= trail->n_quiet > 0;
}

/* How many steps it has taken since it left @hex, or TRAIL_LENGTH. */
static inline int
trail_find (const Trail *trail, HexId hex)
{
  for (int i = 0; i < trail->n; i++)
    if (trail->hexes[i] == hex)
      return i;
  return TRAIL_LENGTH;
}

/* As attributes of a unit's element. */
void trail_write (const Trail *trail, const Grid *grid, XmlWriter *writer);
Trail trail_read (xmlNode *element, const Grid *grid);
