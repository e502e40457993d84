/* Where hexes lie in the plane. Map units have their origin at the map's north-west corner. */
#pragma once

#include <cairo.h>
#include <math.h>

#include "base/grid.h"

/* From a hex's centre to a corner. */
#define HEX_RADIUS 64.0
/* Between the centres of neighbours. */
#define HEX_SPACING (HEX_RADIUS * 1.7320508075688772)

typedef struct
{
  double x;
  double y;
} Point;

static inline Point
point_add (Point a, Point b)
{
  return (Point){ a.x + b.x, a.y + b.y };
}

static inline Point
point_scale (Point point, double factor)
{
  return (Point){ point.x * factor, point.y * factor };
}

/* The point @share of the way from @a to @b. */
static inline Point
point_mix (Point a, Point b, double share)
{
  return (Point){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

static inline Point
point_polar (double length, double angle)
{
  return (Point){ length * cos (angle), length * sin (angle) };
}

static inline double
point_distance (Point a, Point b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The heading, of length 1, from one point to another. */
static inline Point
point_towards (Point from, Point to)
{
  return point_scale ((Point){ to.x - from.x, to.y - from.y },
                      1 / fmax (point_distance (from, to), 1e-9));
}

/* @distance to the left of @point, for one who faces @heading. */
static inline Point
point_beside (Point point, Point heading, double distance)
{
  return (Point){ point.x + heading.y * distance, point.y - heading.x * distance };
}

/* The far corner of the rectangle round the map. */
Point layout_extent (const Grid *grid);
/* The way once round a map that wraps, or else 0. */
double layout_period (const Grid *grid);
/* The copy of @at, round a map that wraps, that is nearest to @near. */
Point layout_nearest (const Grid *grid, Point at, Point near);
Point layout_centre (const Grid *grid, HexId hex);
/* The same for a cell that may lie off the map. */
Point layout_cell_centre (const Grid *grid, Cell cell);
/* From a centre to a corner. The side that faces direction n runs from corner n to corner n + 1. */
Point layout_corner (const Grid *grid, int corner);
/* From a centre to the middle of the side that faces @direction. */
Point layout_side (const Grid *grid, Direction direction);
/* @point on the skewed axes of Axial, with fractions: x is q and y is r. */
Point layout_skew (const Grid *grid, Point point);
/* The cell under @point, which may lie off the map. */
Cell layout_pick (const Grid *grid, Point point);
/* Adds a hex's outline to the path, @inset inside its true edge. */
void layout_hex_path (cairo_t *cr, const Grid *grid, HexId hex, double inset);
