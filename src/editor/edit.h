/* The operations that commands are made of. Each changes a scenario that is not shared yet, keeps
 * every reference in it valid, and leaves it so that it can be saved and read again. Those that add
 * something return its index, or -1 at the format's limit. Single values are set in fields.h. */
#pragma once

#include "core/scenario/scenario.h"

/* Lines of hexes to add on each edge, or to take away if negative. */
typedef struct
{
  int west;
  int east;
  int north;
  int south;
} Margins;

/* Paints the hexes within @radius of @centre, which may lie off the map. */
void edit_paint (Scenario *scenario, Cell centre, int radius, int type);
/* Paints the stretch of one terrain that @hex is in. */
void edit_fill (Scenario *scenario, HexId hex, int type);
/* A blank name removes the place. */
void edit_name_place (Scenario *scenario, HexId hex, const char *name);
/* The first terrain type that has @look, or -1. */
int terrain_with_look (const Scenario *scenario, Look look);
