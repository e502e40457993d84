/* The curves that roads and rivers are made of. */
#pragma once

#include "render/layout.h"

/* A cubic Bézier curve. */
typedef struct
{
  Point points[4];
} Curve;

/* Where one curve hands over to the next, and the heading from there into it, of length 1. */
typedef struct
{
  Point point;
  Point heading;
} Gate;

Curve curve_straight (Point from, Point to);
/* It keeps to each gate's heading for about @pull. */
Curve curve_between (Gate from, Gate to, double pull);
Curve curve_ending (Gate from, Point end);
/* Between two shares of it. It runs backwards if @to is the less. */
Curve curve_part (const Curve *curve, double from, double to);

Point curve_point (const Curve *curve, double share);
/* Of length 1. */
Point curve_heading (const Curve *curve, double share);
double curve_length (const Curve *curve);
/* The share at which it is @distance from its start. */
double curve_share_at (const Curve *curve, double distance);
double curve_distance (const Curve *curve, Point point);
void curve_path (cairo_t *cr, const Curve *curve);
