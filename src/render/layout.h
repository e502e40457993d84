/* Where hexes lie in the plane. Map units have their origin at the map's north-west corner. */
#pragma once

#include <cairo.h>

#include "base/grid.h"

/* From a hex's centre to a corner. */
#define HEX_RADIUS 64.0

typedef struct
{
  double x;
  double y;
} Point;

/* The far corner of the rectangle round the map. */
Point layout_extent (const Grid *grid);
Point layout_centre (const Grid *grid, HexId hex);
/* The same for a cell that may lie off the map. */
Point layout_cell_centre (const Grid *grid, Cell cell);
/* From a centre to a corner. The side that faces direction n runs from corner n to corner n + 1. */
Point layout_corner (const Grid *grid, int corner);
/* The cell under @point, which may lie off the map. */
Cell layout_pick (const Grid *grid, Point point);
/* Adds a hex's outline to the path, @inset inside its true edge. */
void layout_hex_path (cairo_t *cr, const Grid *grid, HexId hex, double inset);
