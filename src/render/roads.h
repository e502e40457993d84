/* The course of the roads through each hex. */
#pragma once

#include "render/curve.h"
#include "render/land.h"

#define ROAD_WIDTH 8.0
/* Railways keep apart from the other roads, so a side may have one of each. */
#define MAX_WAYS (2 * N_DIRECTIONS)

/* A piece of road from a side of a hex. */
typedef struct
{
  Curve curve;
  RoadLook look;
  Direction from;
  Direction to; /* DIRECTION_NONE if it ends within the hex */
} Way;

/* Where a road crosses a side of @hex. A railway that shares the side with one lies @aside. */
Gate road_gate (const Grid *grid, HexId hex, Direction direction, gboolean aside);
/* Fills @ways, which has room for MAX_WAYS, and returns how many. The first is the main road, and
 * the others join it at its middle. */
int roads_in_hex (const Land *land, HexId hex, Way *ways);
gboolean roads_are_near (const Land *land, Point point, double distance);
