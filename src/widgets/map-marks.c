#include "widgets/map-marks.h"

#include <math.h>

#include "render/paint.h"

#define ARROW_HEAD 15
#define HATCH_PITCH 8
#define LEAST_PIXELS 1.8
#define MOST_WIDENING 3

/* So that a line still shows when the map is zoomed out. */
static double
visible_width (cairo_t *cr, double width)
{
  Point least = { LEAST_PIXELS, 0 };

  cairo_device_to_user_distance (cr, &least.x, &least.y);
  return CLAMP (hypot (least.x, least.y), width, MOST_WIDENING * width);
}

void
mark_stroke (cairo_t *cr, guint32 color, double width, gboolean dashed)
{
  width = visible_width (cr, width);

  const double dashes[] = { 2.6 * width, 2.4 * width };

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  paint_color (cr, 0xffffff, 0.75);
  cairo_set_line_width (cr, width + 2.4);
  cairo_stroke_preserve (cr);
  paint_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mark_hex (cairo_t *cr, const Grid *grid, HexId hex, guint32 color, gboolean dashed)
{
  layout_hex_path (cr, grid, hex, 4.5);
  mark_stroke (cr, color, dashed ? 2.4 : 3, dashed);
}

void
mark_arrow (cairo_t *cr, Point from, Point to, double gap, guint32 color, gboolean dashed)
{
  double length = hypot (to.x - from.x, to.y - from.y);

  if (length <= 2 * gap)
    return;

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_move_to (cr, gap, 0);
  cairo_line_to (cr, MAX (gap, length - gap - ARROW_HEAD), 0);
  mark_stroke (cr, color, 3.5, dashed);
  cairo_move_to (cr, length - gap, 0);
  cairo_rel_line_to (cr, -ARROW_HEAD, -ARROW_HEAD / 2.2);
  cairo_rel_line_to (cr, 0, ARROW_HEAD / 1.1);
  cairo_close_path (cr);
  paint_color (cr, 0xffffff, 0.75);
  cairo_set_line_width (cr, 2.4);
  cairo_stroke_preserve (cr);
  paint_color (cr, color, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
mark_burst (cairo_t *cr, Point centre, double age)
{
  Point rays[24];

  for (int i = 0; i < (int) G_N_ELEMENTS (rays); i++)
    {
      double radius =
          (i % 2 == 0 ? 40 + 5 * (i * 7 % 3) : 21) * (1 - pow (1 - MIN (1, 3 * age), 3));

      rays[i] = (Point){ centre.x + radius * cos (i * G_PI / 12),
                         centre.y + radius * sin (i * G_PI / 12) };
    }
  paint_polygon_path (cr, rays, G_N_ELEMENTS (rays));
  paint_fill (cr, 0xffb42e, 0.92 - 0.5 * age);
  paint_stroke (cr, COLOR_FIRE, 1 - 0.5 * age, 2.5);
  cairo_new_path (cr);
}

void
mark_cross (cairo_t *cr, Point centre, double size, guint32 color)
{
  cairo_move_to (cr, centre.x - size, centre.y - size);
  cairo_line_to (cr, centre.x + size, centre.y + size);
  cairo_move_to (cr, centre.x + size, centre.y - size);
  cairo_line_to (cr, centre.x - size, centre.y + size);
  mark_stroke (cr, color, size / 2.5, FALSE);
}

void
mark_region_path (cairo_t *cr, const Grid *grid, const guint8 *inside)
{
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    if (inside[hex])
      layout_hex_path (cr, grid, hex, 0);
}

void
mark_border_path (cairo_t *cr, const Grid *grid, const guint8 *inside)
{
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    for (Direction direction = 0; inside[hex] && direction < N_DIRECTIONS; direction++)
      {
        HexId neighbour = grid_neighbour (grid, hex, direction);
        Point centre = layout_centre (grid, hex);
        Point a = layout_corner (grid, direction);
        Point b = layout_corner (grid, (direction + 1) % N_DIRECTIONS);

        if (neighbour != HEX_NONE && inside[neighbour])
          continue;
        cairo_move_to (cr, centre.x + a.x, centre.y + a.y);
        cairo_line_to (cr, centre.x + b.x, centre.y + b.y);
      }
}

/* The lines are a repeating gradient, because clipping to thousands of hexes is slow. */
void
mark_hatch (cairo_t *cr, guint32 color, double alpha)
{
  static const struct
  {
    double offset;
    double weight;
  } stops[] = { { 0, 0 }, { 0.1, 0.7 }, { 0.2, 0 }, { 1, 0 } };
  cairo_pattern_t *lines = cairo_pattern_create_linear (0, 0, HATCH_PITCH, HATCH_PITCH);

  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++)
    cairo_pattern_add_color_stop_rgba (lines, stops[i].offset, (color >> 16) / 255.0,
                                       (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0,
                                       alpha * (1 + stops[i].weight));
  cairo_pattern_set_extend (lines, CAIRO_EXTEND_REPEAT);
  cairo_set_source (cr, lines);
  cairo_fill (cr);
  cairo_pattern_destroy (lines);
}
