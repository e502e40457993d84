/* Villages and towns: lanes off the roads, and roofs lined up along both. */
#include "render/contour.h"
#include "render/roads.h"
#include "systems/cards/render/courses.h"
#include "systems/cards/render/layers.h"

#define MAX_STREETS 20
#define MAX_HOUSES 96
#define RING_CORNERS 6
#define LANE_WIDTH 4.4

typedef struct
{
  Point centre;
  double angle; /* of the ridge */
  double length;
  double width;
  guint32 color;
} House;

typedef struct
{
  const Land *land;
  Cell cell;
  Point centre;
  gboolean is_town;
  gboolean near_sides; /* a river or the like may reach into it */
  Rng dice;
  Curve streets[MAX_STREETS]; /* the roads first, then lanes */
  int n_roads;
  int n_streets;
  House houses[MAX_HOUSES]; /* in a town, the first is the church */
  int n_houses;
} StreetPlan;

static void
add_lane (StreetPlan *plan, Point from, Point to)
{
  Curve lane = curve_straight (from, to);

  lane.points[1].x += dice_between (&plan->dice, -4, 4);
  lane.points[2].y += dice_between (&plan->dice, -4, 4);
  plan->streets[plan->n_streets++] = lane;
}

static void
add_ring (StreetPlan *plan, double radius)
{
  double turn = dice_between (&plan->dice, 0, G_PI);
  Point corners[RING_CORNERS];

  for (int i = 0; i < RING_CORNERS; i++)
    {
      double length = radius + dice_between (&plan->dice, 0, 7);
      corners[i] = point_add (
          plan->centre, point_polar (length, turn + (i + dice_between (&plan->dice, -0.15, 0.15)) *
                                                        2 * G_PI / RING_CORNERS));
    }
  for (int i = 0; i < RING_CORNERS; i++)
    plan->streets[plan->n_streets++] = curve_straight (corners[i], corners[(i + 1) % RING_CORNERS]);
}

/* Out from the square into each quarter that has no street yet. */
static void
add_side_lanes (StreetPlan *plan, Point square)
{
  double turn = dice_between (&plan->dice, 0, G_PI);

  for (int i = 0; i < 12 && plan->n_streets < MAX_STREETS; i++)
    {
      Point end = point_add (plan->centre, point_polar (49, turn + i * G_PI / 6));
      double gap = G_MAXDOUBLE;

      for (int street = 0; street < plan->n_streets; street++)
        gap = fmin (gap, curve_distance (&plan->streets[street], end));
      if (gap > 44)
        add_lane (plan, square, end);
    }
}

/* Lanes go to settled neighbours, and wherever the roads leave a wide gap. */
static void
plan_streets (StreetPlan *plan, const Land *land, Cell cell)
{
  HexId hex = land_hex (land, cell);
  guint used = land->links[hex];
  Way ways[MAX_WAYS];

  plan->land = land;
  plan->cell = cell;
  plan->centre = layout_centre (land->grid, hex);
  plan->is_town = (land->looks[hex] & LOOKS (LOOK_TOWN)) != 0;
  plan->dice = dice_at (cell.x, cell.y, 60);
  plan->near_sides = courses_touch_hex (land, cell);
  plan->n_houses = 0;
  plan->n_streets = plan->n_roads = roads_in_hex (land, hex, ways);
  for (int i = 0; i < plan->n_roads; i++)
    plan->streets[i] = ways[i].curve;

  Point square = land->links[hex] & (land->links[hex] - 1) ? curve_point (&plan->streets[0], 0.5)
                                                           : plan->centre;
  int first = rng_below (&plan->dice, N_DIRECTIONS);
  for (int i = 0; i < N_DIRECTIONS; i++)
    {
      Direction direction = (first + i) % N_DIRECTIONS;
      gboolean barred = land_features (land, cell)->sides[direction] != 0;
      gboolean joins = !barred && (land_looks (land, grid_step (land->grid, cell, direction)) &
                                   SETTLED_LOOKS) != 0;
      guint beside = 1u << (direction + 1) % N_DIRECTIONS | 1u << (direction + 5) % N_DIRECTIONS;

      if ((used & 1u << direction) || (!joins && (used & beside)))
        continue;
      used |= 1u << direction;
      add_lane (plan, square,
                point_add (plan->centre,
                           point_scale (layout_side (land->grid, direction), joins    ? 1
                                                                             : barred ? 0.62
                                                                                      : 0.85)));
    }
  if (plan->is_town)
    add_ring (plan, 34);
  else if (plan->n_roads > 0)
    add_side_lanes (plan, square);
}

/* How far a house reaches from its centre in the direction @angle. */
static double
house_reach (const House *house, double angle)
{
  return (house->length * fabs (cos (angle - house->angle)) +
          house->width * fabs (sin (angle - house->angle))) /
         2;
}

static gboolean
houses_touch (const House *a, const House *b)
{
  Point gap = { b->centre.x - a->centre.x, b->centre.y - a->centre.y };

  if (point_distance (a->centre, b->centre) > (a->length + b->length) * 0.7)
    return FALSE;
  for (int i = 0; i < 4; i++)
    {
      double axis = (i < 2 ? a : b)->angle + (i % 2) * G_PI_2;
      if (fabs (gap.x * cos (axis) + gap.y * sin (axis)) >
          house_reach (a, axis) + house_reach (b, axis) + 0.3)
        return FALSE;
    }
  return TRUE;
}

static double
street_width (const StreetPlan *plan, int street)
{
  return street < plan->n_roads ? ROAD_WIDTH : LANE_WIDTH;
}

static gboolean
has_room (const StreetPlan *plan, const House *house)
{
  for (int i = 0; i < plan->n_houses; i++)
    if (houses_touch (house, &plan->houses[i]))
      return FALSE;
  for (int end = -1; end <= 1; end += 2)
    {
      Point gable = point_add (house->centre, point_polar (end * house->length / 2, house->angle));
      Point inside = point_mix (house->centre, gable, 1 - house->width / house->length);
      Cell cell = layout_pick (plan->land->grid, gable);

      if (cell.x != plan->cell.x || cell.y != plan->cell.y)
        return FALSE;
      for (int i = 0; i < plan->n_streets; i++)
        if (curve_distance (&plan->streets[i], inside) <
            (house->width + street_width (plan, i)) / 2 + 0.2)
          return FALSE;
    }
  return land_share (plan->land, house->centre, SETTLED_LOOKS) > (plan->is_town ? 0.3 : 0.55) &&
         !(plan->near_sides && courses_are_near (plan->land, house->centre, house->length / 2 + 1));
}

static void
try_house (StreetPlan *plan, const House *house)
{
  if (plan->n_houses < MAX_HOUSES && has_room (plan, house))
    plan->houses[plan->n_houses++] = *house;
}

static void
build_along (StreetPlan *plan, int street)
{
  static const guint32 roofs[] = { 0xc4593c, 0xb94e36, 0xd0734a, 0xc4593c,
                                   0xad5a40, 0x77808c, 0x69717e };
  const Curve *curve = &plan->streets[street];
  int plots =
      (int) (point_distance (curve->points[0], curve->points[3]) / (plan->is_town ? 2.5 : 7.5)) + 1;

  for (int i = 0; i < 2 * plots; i++)
    {
      int plot = i / 2;
      Point front = curve_point (curve, (plot + 0.5) / plots);
      Point ahead = curve_point (curve, (plot + 0.6) / plots);
      double heading = atan2 (ahead.y - front.y, ahead.x - front.x);
      House house = { .angle = heading,
                      .color = roofs[rng_below (&plan->dice, G_N_ELEMENTS (roofs))] };

      house.length = dice_between (&plan->dice, 9, 13.5);
      house.width = dice_between (&plan->dice, 6.6, 8.2);
      if (!plan->is_town && rng_below (&plan->dice, 4) == 0)
        house.angle += G_PI_2;

      double setback = street_width (plan, street) / 2 + house_reach (&house, heading + G_PI_2) +
                       (plan->is_town ? 1 : dice_between (&plan->dice, 1.2, 3.5));
      house.centre = point_add (front, point_polar (setback, heading + (i % 2 ? G_PI_2 : -G_PI_2)));
      if (plan->is_town || rng_below (&plan->dice, 5) > 0)
        try_house (plan, &house);
    }
}

/* A town has a second rank of houses behind those on its streets. */
static void
fill_courtyards (StreetPlan *plan)
{
  int fronts = plan->n_houses;

  for (int i = 2; i < 2 * fronts; i++)
    {
      House house = plan->houses[i / 2];

      house.centre = point_add (
          house.centre, point_polar (house.width + 1, house.angle + (i % 2 ? G_PI_2 : -G_PI_2)));
      house.length *= 0.85;
      house.color = paint_mix (house.color, 0x9a6a52, 0.4);
      try_house (plan, &house);
    }
}

/* Returns whether there was room for a church. */
static gboolean
plan_houses (StreetPlan *plan)
{
  for (int i = 0; i < 60 && plan->is_town && plan->n_houses == 0; i++)
    {
      double bearing = i * 2.4;
      try_house (plan, &(House){ point_add (plan->centre, point_polar (14 + i * 0.2, bearing)),
                                 bearing + (i % 2) * G_PI_2, 21, 12, 0x5d6673 });
    }

  gboolean has_church = plan->n_houses > 0;
  for (int street = 0; street < plan->n_streets; street++)
    build_along (plan, street);
  if (plan->is_town)
    fill_courtyards (plan);
  return has_church;
}

static void
roof_path (cairo_t *cr, const House *house, Point offset, double from, double to)
{
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, house->centre.x + offset.x, house->centre.y + offset.y);
  cairo_rotate (cr, house->angle);
  cairo_rectangle (cr, -house->length / 2, from * house->width, house->length,
                   (to - from) * house->width);
  cairo_restore (cr);
}

static void
draw_house (const Sheet *sheet, const House *house)
{
  cairo_t *cr = sheet->cr;
  const Point here = { 0, 0 };
  double shaded = cos (house->angle) - sin (house->angle) > 0 ? 0.5 : -0.5;

  roof_path (cr, house, (Point){ 1.4, 1.7 }, -0.5, 0.5);
  paint_fill (cr, 0x2c2418, 0.36);
  roof_path (cr, house, here, -0.5, 0.5);
  if (sheet->detail < DETAIL_FULL)
    {
      paint_fill (cr, house->color, 1);
      return;
    }
  paint_stroke (cr, paint_mix (house->color, 0x1c120c, 0.65), 1, 0.9);
  paint_fill (cr, paint_mix (house->color, 0xffe9cf, 0.22), 1);
  roof_path (cr, house, here, 0, shaded);
  paint_fill (cr, paint_mix (house->color, 0x1c120c, 0.16), 1);
}

/* A nave and a transept, and a spire seen from above at the west end. */
static void
draw_church (const Sheet *sheet, const House *plot)
{
  Point spire = point_add (plot->centre, point_polar (-7.5, plot->angle));
  cairo_t *cr = sheet->cr;

  draw_house (sheet, &(House){ point_add (plot->centre, point_polar (4, plot->angle)),
                               plot->angle + G_PI_2, 14, 5.5, plot->color });
  draw_house (sheet, &(House){ plot->centre, plot->angle, plot->length, 7, plot->color });
  for (int i = 0; i < 4; i++)
    {
      double angle = plot->angle + G_PI_4 + i * G_PI_2;
      const Point face[] = { spire, point_add (spire, point_polar (6, angle)),
                             point_add (spire, point_polar (6, angle + G_PI_2)) };

      cairo_new_path (cr);
      paint_polygon_path (cr, face, G_N_ELEMENTS (face));
      paint_fill (cr, paint_mix (0xc9ced4, 0x363c46, 0.5 + 0.5 * cos (angle)), 1);
      paint_stroke (cr, 0x262a31, 0.8, 0.4);
    }
}

static gboolean
is_settled (const Sheet *sheet, Cell cell)
{
  return (land_looks (sheet->land, cell) & SETTLED_LOOKS) &&
         sheet_reaches (sheet, layout_cell_centre (sheet->land->grid, cell), HEX_RADIUS + 8);
}

static void
draw_yards (const Sheet *sheet, Look look, guint32 color, guint32 flat_color)
{
  if (!(sheet->looks & LOOKS (look)))
    return;

  g_autoptr (Contours) edge = contours_new (sheet, LOOKS (look), NULL);
  if (sheet->detail == DETAIL_FLAT)
    contours_fill (edge, 0.5, flat_color, 1);
  else
    for (int i = 0; i < 3; i++)
      contours_fill (edge, (look == LOOK_TOWN ? 0.32 : 0.44) + 0.12 * i, color, 0.6);
  cairo_new_path (sheet->cr);
}

static void
draw_gardens (const Sheet *sheet, StreetPlan *plan)
{
  for (int i = 0; i < (plan->is_town ? 24 : 36); i++)
    {
      double distance = dice_between (&plan->dice, 16, 56);
      Point point =
          point_add (plan->centre, point_polar (distance, dice_between (&plan->dice, 0, 2 * G_PI)));
      int before = plan->n_houses;

      try_house (plan, &(House){ point, 0, 8, 8, 0 });
      if (plan->n_houses > before)
        tree_draw (sheet, (Spot){ point, { rng_next (&plan->dice) } }, 4, FRUIT_GREEN);
    }
}

void
streets_draw (const Sheet *sheet)
{
  if (!(sheet->looks & SETTLED_LOOKS))
    return;
  draw_yards (sheet, LOOK_VILLAGE, 0xe3d9b8, 0xd9a583);
  draw_yards (sheet, LOOK_TOWN, 0xd3c8b2, 0xb9654b);
  if (sheet->detail == DETAIL_FLAT)
    return;

  SPAN_FOREACH (cell, sheet->hexes)
    {
      StreetPlan plan;

      if (!is_settled (sheet, cell))
        continue;
      plan_streets (&plan, sheet->land, cell);
      for (int i = plan.n_roads; i < plan.n_streets; i++)
        curve_path (sheet->cr, &plan.streets[i]);
    }
  paint_stroke (sheet->cr, 0x94825f, 1, LANE_WIDTH);
  paint_stroke (sheet->cr, 0xf5edd5, 1, LANE_WIDTH - 1.3);
  cairo_new_path (sheet->cr);
}

void
houses_draw (const Sheet *sheet)
{
  if (sheet->detail == DETAIL_FLAT)
    return;
  SPAN_FOREACH (cell, sheet->hexes)
    {
      StreetPlan plan;

      if (!is_settled (sheet, cell))
        continue;
      plan_streets (&plan, sheet->land, cell);
      gboolean has_church = plan_houses (&plan);
      for (int i = has_church; i < plan.n_houses; i++)
        draw_house (sheet, &plan.houses[i]);
      if (has_church)
        draw_church (sheet, &plan.houses[0]);
      if (sheet->scale > 0.4)
        draw_gardens (sheet, &plan);
    }
  cairo_new_path (sheet->cr);
}
