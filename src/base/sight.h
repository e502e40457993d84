/* Line of sight: the one implementation behind firing, fog, computer players and overlays. */
#pragma once

#include "base/grid.h"

/* What blocks a line that runs along the side shared by two hexes. */
typedef enum
{
  SIGHT_STANDARD, /* the higher-numbered hex is rough */
  SIGHT_EITHER,
  SIGHT_BOTH,
  N_SIGHT_MODES,
} SightMode;

/* One of the evenly spaced points between two centres. */
typedef struct
{
  gboolean on_hexside;
  HexId low;  /* the hex that holds the point, or the lower-numbered of two; HEX_NONE off the map */
  HexId high; /* the same hex again, or the higher-numbered of two */
} SightPoint;

/* The point @step hexes along the line, for 0 < @step < distance. */
SightPoint sight_point (const Grid *grid, HexId from, HexId to, int step);

/* The rough hex that blocks @point, or HEX_NONE. @rough has a flag for each hex of the grid. */
HexId sight_point_blocker (SightPoint point, const guint8 *rough, SightMode mode);

/* The first hex that blocks the line, or HEX_NONE if it is clear. */
HexId sight_blocker (const Grid *grid, const guint8 *rough, SightMode mode, HexId from, HexId to);
