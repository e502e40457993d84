/* Line of sight: the one implementation behind firing, fog, computer players and overlays. */
#pragma once

#include "base/grid.h"

/* What blocks a line that runs along the side shared by two hexes. */
typedef enum
{
  SIGHT_STANDARD, /* the higher-numbered hex is in the way */
  SIGHT_EITHER,
  SIGHT_BOTH,
  N_SIGHT_MODES,
} SightMode;

/* A table of heights has one of these for each hex. */
static inline guint8
sight_height (int level, gboolean rough)
{
  return (guint8) (2 * level + (rough != FALSE));
}

/* One of the evenly spaced points between two centres. */
typedef struct
{
  gboolean on_hexside;
  HexId low;  /* the hex that holds the point, or the lower-numbered of two; HEX_NONE off the map */
  HexId high; /* the same hex again, or the higher-numbered of two */
  HexId from; /* the line that it is on, */
  HexId to;
  int length;
  int step; /* and how far along */
} SightPoint;

/* The point @step hexes along the line, for 0 < @step < distance. */
SightPoint sight_point (const Grid *grid, HexId from, HexId to, int step);

/* Whether the top of @hex, which may be HEX_NONE, is above the line at @point. */
gboolean sight_point_is_under (SightPoint point, const guint8 *heights, HexId hex);
/* The hex that blocks @point, or HEX_NONE. */
HexId sight_point_blocker (SightPoint point, const guint8 *heights, SightMode mode);

/* The first hex that blocks the line, or HEX_NONE if it is clear. */
HexId sight_blocker (const Grid *grid, const guint8 *heights, SightMode mode, HexId from, HexId to);
