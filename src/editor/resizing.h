/* What resizing is under any rules. */
#pragma once

#include "editor/losses.h"

/* Where the hexes of one grid go in another. */
typedef struct
{
  Grid from;
  Grid to;
  Cell shift;
  gboolean drops_roads; /* all of them, and not only those that are cut off */
} MapShift;

/* HEX_NONE if it is cut off. */
HexId move_hex (const MapShift *move, HexId hex);
/* Moves the hex that each element has at @offset, and removes those that fall off the map. */
void move_elements (GArray *array, gsize offset, const MapShift *move);
/* Moves the terrain and its place names to the new grid. New hexes are of the type @open. */
void move_terrain (Scenario *scenario, const MapShift *move, int open);

/* Adds the place names, roads and terrain other than @open that would be lost. */
void
list_map_losses (const Scenario *scenario, const MapShift *move, int open, GStrvBuilder *losses);
