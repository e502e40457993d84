#include "render/roads.h"

#define CURVE_PIECES 8

/* Where a road crosses a hexside, and its heading from there into the hex. */
typedef struct
{
  Point point;
  Point heading;
} Gate;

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

/* The hexes on both sides must agree, so the road's wandering comes from the place alone. */
static Gate
find_gate (const Grid *grid, HexId hex, Direction direction)
{
  Point side = layout_side (grid, direction);
  Point middle = point_add (layout_centre (grid, hex), side);
  Point inward = point_scale (side, -2 / HEX_SPACING);
  double shift = (direction < N_DIRECTIONS / 2 ? 9 : -9) * noise_at (middle, 130, 50);
  double angle = atan2 (inward.y, inward.x) + 0.13 * noise_at (middle, 130, 51);

  return (Gate){ point_add (middle, (Point){ -inward.y * shift, inward.x * shift }),
                 point_polar (1, angle) };
}

static Curve
curve_through (Gate from, Gate to)
{
  double pull = fmax (30, 0.37 * point_distance (from.point, to.point));

  return (Curve){ { from.point, point_add (from.point, point_scale (from.heading, pull)),
                    point_add (to.point, point_scale (to.heading, pull)), to.point } };
}

static Curve
curve_ending (Gate from, Point end)
{
  Point guide =
      point_add (from.point, point_scale (from.heading, 0.4 * point_distance (from.point, end)));

  return (Curve){ { from.point, guide, point_mix (guide, end, 0.5), end } };
}

/* The two links that come nearest to a straight line, or 0 if there is only one. */
static guint
straightest_pair (guint links)
{
  for (int gap = N_DIRECTIONS / 2; gap > 0; gap--)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        guint pair = 1u << direction | 1u << (direction + gap) % N_DIRECTIONS;
        if ((links & pair) == pair)
          return pair;
      }
  return 0;
}

int
roads_in_hex (const Land *land, HexId hex, Curve *curves)
{
  const Grid *grid = land->grid;
  guint pair = straightest_pair (land->links[hex]);
  Point junction = layout_centre (grid, hex);
  int count = 0;

  if (pair != 0)
    {
      curves[count++] = curve_through (find_gate (grid, hex, g_bit_nth_lsf (pair, -1)),
                                       find_gate (grid, hex, g_bit_nth_msf (pair, -1)));
      junction = curve_point (&curves[0], 0.5);
    }
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (land->links[hex] & ~pair & 1u << direction)
      curves[count++] = curve_ending (find_gate (grid, hex, direction), junction);
  return count;
}

gboolean
roads_are_near (const Land *land, Point point, double distance)
{
  HexId hex = distance > 0 ? land_hex (land, layout_pick (land->grid, point)) : HEX_NONE;
  Curve curves[N_DIRECTIONS];
  int count = hex == HEX_NONE || land->links[hex] == 0 ? 0 : roads_in_hex (land, hex, curves);

  for (int i = 0; i < count; i++)
    if (curve_distance (&curves[i], point) < distance)
      return TRUE;
  return FALSE;
}
