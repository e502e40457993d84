/* The course of the roads through each hex. */
#pragma once

#include "render/land.h"

#define ROAD_WIDTH 8.0

/* A cubic Bézier curve. */
typedef struct
{
  Point points[4];
} Curve;

Curve curve_straight (Point from, Point to);
Point curve_point (const Curve *curve, double share);
double curve_distance (const Curve *curve, Point point);
void curve_path (cairo_t *cr, const Curve *curve);

/* Fills @curves, which has room for N_DIRECTIONS, and returns how many. The first is the main road,
 * and the others join it at its middle. */
int roads_in_hex (const Land *land, HexId hex, Curve *curves);
gboolean roads_are_near (const Land *land, Point point, double distance);
