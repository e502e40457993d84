#include "render/curve.h"

#define CURVE_PIECES 8

Curve
curve_straight (Point from, Point to)
{
  return (Curve){ { from, point_mix (from, to, 1.0 / 3), point_mix (from, to, 2.0 / 3), to } };
}

Point
curve_point (const Curve *curve, double share)
{
  const Point *points = curve->points;
  Point middle = point_mix (points[1], points[2], share);

  return point_mix (point_mix (point_mix (points[0], points[1], share), middle, share),
                    point_mix (middle, point_mix (points[2], points[3], share), share), share);
}

double
curve_distance (const Curve *curve, Point point)
{
  Point from = curve->points[0];
  double nearest = G_MAXDOUBLE;

  for (int i = 1; i <= CURVE_PIECES; i++)
    {
      Point to = curve_point (curve, (double) i / CURVE_PIECES);
      Point run = { to.x - from.x, to.y - from.y };
      double share = ((point.x - from.x) * run.x + (point.y - from.y) * run.y) /
                     (run.x * run.x + run.y * run.y);

      nearest = fmin (nearest, point_distance (point, point_mix (from, to, CLAMP (share, 0, 1))));
      from = to;
    }
  return nearest;
}

void
curve_path (cairo_t *cr, const Curve *curve)
{
  const Point *points = curve->points;

  cairo_move_to (cr, points[0].x, points[0].y);
  cairo_curve_to (cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x, points[3].y);
}

Point
curve_heading (const Curve *curve, double share)
{
  const Point *points = curve->points;
  Point middle = point_mix (points[1], points[2], share);
  Point from = point_mix (point_mix (points[0], points[1], share), middle, share);
  Point to = point_mix (middle, point_mix (points[2], points[3], share), share);

  return point_towards (from, to);
}

double
curve_length (const Curve *curve)
{
  double length = 0;

  for (int i = 0; i < CURVE_PIECES; i++)
    length += point_distance (curve_point (curve, (double) i / CURVE_PIECES),
                              curve_point (curve, (i + 1.0) / CURVE_PIECES));
  return length;
}

/* De Casteljau's construction, with a share of its own for each round. */
static Point
blossom (const Curve *curve, double first, double second, double third)
{
  const Point *points = curve->points;
  Point middle = point_mix (points[1], points[2], first);

  return point_mix (point_mix (point_mix (points[0], points[1], first), middle, second),
                    point_mix (middle, point_mix (points[2], points[3], first), second), third);
}

Curve
curve_part (const Curve *curve, double from, double to)
{
  return (Curve){ { blossom (curve, from, from, from), blossom (curve, from, from, to),
                    blossom (curve, from, to, to), blossom (curve, to, to, to) } };
}

double
curve_share_at (const Curve *curve, double distance)
{
  double low = 0;
  double high = 1;

  for (int i = 0; i < 10; i++)
    {
      double middle = (low + high) / 2;

      if (point_distance (curve->points[0], curve_point (curve, middle)) < distance)
        low = middle;
      else
        high = middle;
    }
  return low;
}

Curve
curve_between (Gate from, Gate to, double pull)
{
  return (Curve){ { from.point, point_add (from.point, point_scale (from.heading, pull)),
                    point_add (to.point, point_scale (to.heading, pull)), to.point } };
}

Curve
curve_ending (Gate from, Point end)
{
  Point guide =
      point_add (from.point, point_scale (from.heading, 0.4 * point_distance (from.point, end)));

  return (Curve){ { from.point, guide, point_mix (guide, end, 0.5), end } };
}
