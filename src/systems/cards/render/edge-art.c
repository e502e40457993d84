#include "systems/cards/render/edge-art.h"

#include "render/roads.h"
#include "systems/cards/render/courses.h"
#include "systems/cards/render/layers.h"
#include "systems/cards/render/road-art.h"
#include "systems/cards/scenario/card-map.h"

/* The map units that a sample is high. */
#define SAMPLE_HEIGHT 40.0
#define SCORCH 0x2a2118

static void
draw_courses (const Sheet *sheet, const GArray *courses)
{
  barriers_draw (sheet, courses);
  rivers_draw (sheet, courses);
}

void
hexsides_draw (const Sheet *sheet)
{
  if (!(sheet->looks & LOOKS_SIDED))
    return;

  g_autoptr (GArray) courses = courses_on_sheet (sheet);
  draw_courses (sheet, courses);
}

/* Samples */

/* A gentle wave from west to east, past both ends of @length. */
static GArray *
sample_courses (EdgeLook look, double length)
{
  GArray *courses = g_array_new (FALSE, FALSE, sizeof (Course));
  double swing = edge_look_is_water (look) ? 3.5 : 1.5;
  double middle = SAMPLE_HEIGHT / 2 - (look == EDGE_CLIFF ? 6 : 0);
  double width = course_usual_width (look);

  for (int i = 0; 44 * i - 10 < length + 10; i++)
    {
      double rise = i % 2 == 0 ? swing : -swing;
      Gate from = { { 44 * i - 10, middle + rise }, { 1, 0 } };
      Gate to = { { from.point.x + 44, middle - rise }, { -1, 0 } };
      Course course = { curve_between (from, to, 15), look, { width, width }, { -1, -1 }, FALSE };

      g_array_append_val (courses, course);
    }
  return courses;
}

void
edge_art_draw_sample (cairo_t *cr, EdgeLook look, double width, double height)
{
  if (width <= 0 || height <= 0)
    return;

  double scale = height / SAMPLE_HEIGHT;
  const Grid grid = { .width = 1, .height = 1 };
  const Land land = { &grid, &(LookSet){ 0 }, &(guint8){ 0 }, NULL };
  g_autoptr (GArray) courses = sample_courses (look, width / scale);
  Sheet sheet = {
    .cr = cr, .land = &land, .area = { 0, 0, width / scale, SAMPLE_HEIGHT }, .detail = DETAIL_FULL
  };

  cairo_save (cr);
  cairo_new_path (cr);
  paint_rounded_path (cr, 0, 0, width, height, fmin (width, height) / 8);
  paint_fill (cr, PASTURE, 1);
  cairo_clip (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sheet.scale = fmax (paint_device_scale (cr), 0.2);
  draw_courses (&sheet, courses);
  cairo_restore (cr);
}

/* Cuts. They are drawn round the origin, for a road that runs along the x axis. */

static void
ragged_disc_path (cairo_t *cr, Rng *dice, double radius, double raggedness)
{
  const int corners = 18;

  cairo_new_path (cr);
  for (int i = 0; i < corners; i++)
    {
      double length = radius * (1 - raggedness * (i % 2 + dice_between (dice, -0.4, 0.4)));
      Point corner = point_polar (length, 2 * G_PI * i / corners);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

static void
draw_rubble (cairo_t *cr, Rng *dice, Point spread, guint32 color)
{
  for (int i = 0; i < 7; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, spread.x * dice_between (dice, -1, 1), spread.y * (i - 3) / 3);
      cairo_rotate (cr, dice_between (dice, 0, G_PI));
      cairo_new_path (cr);
      cairo_rectangle (cr, -1.4, -1, dice_between (dice, 2, 3.6), 2);
      paint_stroke (cr, SCORCH, 0.9, 1);
      paint_fill (cr, color, 1);
      cairo_restore (cr);
    }
}

static void
draw_crater (cairo_t *cr, Rng *dice)
{
  ragged_disc_path (cr, dice, 18, 0.3);
  paint_fill (cr, SCORCH, 0.3);
  ragged_disc_path (cr, dice, 12, 0.07);
  paint_fill (cr, 0xb79d6c, 1);
  paint_stroke (cr, 0x6f5b3c, 1, 0.8);
  ragged_disc_path (cr, dice, 8.5, 0.07);
  paint_fill (cr, 0x5e472a, 1);
  cairo_new_path (cr);
  paint_circle_path (cr, (Point){ 0, 0 }, 4.8);
  paint_fill (cr, SCORCH, 1);
}

/* Water where the span was, @reach each way, between two charred stumps. */
static void
draw_fallen_span (cairo_t *cr, Rng *dice, double reach)
{
  const int teeth = 6;
  const double half = ROAD_WIDTH / 2 + 6;
  Point edges[2][7];

  cairo_new_path (cr);
  for (int end = 0; end < 2; end++)
    for (int i = 0; i <= teeth; i++)
      {
        Point point = { reach + (i % 2 == 0 ? -1.2 : 1.2) + dice_between (dice, -0.9, 0.9),
                        half * (2.0 * i / teeth - 1) };

        edges[end][i] = point_scale (point, end == 0 ? 1 : -1);
        cairo_line_to (cr, edges[end][i].x, edges[end][i].y);
      }
  paint_fill (cr, paint_mix (OPEN_WATER, DEEPS, 0.5), 1);
  cairo_new_path (cr);
  for (int end = 0; end < 2; end++)
    {
      cairo_new_sub_path (cr);
      for (int i = 0; i <= teeth; i++)
        cairo_line_to (cr, edges[end][i].x, 0.8 * edges[end][i].y);
    }
  paint_stroke (cr, SCORCH, 1, 2);
  if (reach > 5)
    draw_rubble (cr, dice, (Point){ reach / 3, half + 3 }, 0xa39e93);
}

static gboolean
is_water (const Scenario *scenario, HexId hex)
{
  return scenario_terrain_at (scenario, hex)->look == LOOK_WATER;
}

/* @gate is where the road enters @hex, which is water if either hex is. */
static void
draw_cut (cairo_t *cr, const Scenario *scenario, HexId hex, Direction direction, Gate gate)
{
  const Grid *grid = &scenario->grid;
  const EdgeType *edge = scenario_edge_type_at (scenario, hex, direction);
  gboolean over_river = edge != NULL && edge_look_is_water (edge->look);
  Rng dice = dice_at ((int) gate.point.x, (int) gate.point.y, 77);
  double shift = 0;
  double blocks = over_river ? bridge_reach (edge->look) + 1 : 19;

  if (is_water (scenario, hex) && !is_water (scenario, grid_neighbour (grid, hex, direction)))
    shift = 16;
  else if (over_river)
    {
      Point centre = layout_centre (grid, hex);
      Gate river = course_gate (edge->look, point_add (centre, layout_side (grid, direction)),
                                point_add (centre, layout_corner (grid, direction)));
      Point across = point_beside ((Point){ 0, 0 }, river.heading, 1);

      /* To where the road meets the middle of the water. */
      shift =
          ((river.point.x - gate.point.x) * across.x + (river.point.y - gate.point.y) * across.y) /
          (gate.heading.x * across.x + gate.heading.y * across.y);
    }

  cairo_save (cr);
  cairo_translate (cr, gate.point.x, gate.point.y);
  cairo_rotate (cr, atan2 (gate.heading.y, gate.heading.x));
  cairo_translate (cr, shift, 0);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (is_water (scenario, hex) || over_river)
    draw_fallen_span (cr, &dice, over_river && edge->look == EDGE_STREAM ? 4 : 8);
  else
    draw_crater (cr, &dice);
  for (int end = -1; end <= 1; end += 2)
    road_block_draw (cr, (Point){ end * blocks, 0 }, (Point){ 1, 0 });
  cairo_restore (cr);
}

void
edge_art_draw_cut (cairo_t *cr, const Scenario *scenario, HexId a, HexId b)
{
  HexId low = MIN (a, b);
  HexId hex = is_water (scenario, low) ? low : MAX (a, b);
  Direction direction = grid_direction (&scenario->grid, hex, hex == a ? b : a);
  gboolean has_railway = FALSE;
  gboolean has_other = FALSE;

  g_return_if_fail (direction != DIRECTION_NONE);

  for (int i = 0; i < (int) scenario->roads->len; i++)
    if (road_joins (scenario_road (scenario, i), a, b))
      *(scenario_road (scenario, i)->traits.look == ROAD_RAILWAY ? &has_railway : &has_other) =
          TRUE;
  draw_cut (cr, scenario, hex, direction, road_gate (&scenario->grid, hex, direction, FALSE));
  if (has_railway && has_other)
    draw_cut (cr, scenario, hex, direction, road_gate (&scenario->grid, hex, direction, TRUE));
}
