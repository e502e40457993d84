#include "render/counter.h"

#include "render/paint.h"

#define ROUND_RADIUS 33.0
#define CORNER 5.5

Counter
counter_from_afar (const Counter *counter)
{
  return (Counter){ .style = counter->style,
                    .color = counter->color,
                    .round = counter->round,
                    .marks = MARK_DISTANT | (counter->marks & MARK_REMEMBERED) };
}

void
counter_outline_path (cairo_t *cr, const Counter *counter, Point offset, double grow)
{
  cairo_new_path (cr);
  if (counter->round)
    paint_circle_path (cr, offset, ROUND_RADIUS + grow);
  else
    paint_rounded_path (cr, offset.x - COUNTER_HALF - grow, offset.y - COUNTER_HALF - grow,
                        COUNTER_SIZE + 2 * grow, COUNTER_SIZE + 2 * grow, CORNER + grow);
}

static void
draw_shadow (cairo_t *cr, const Counter *counter)
{
  for (int i = 0; i < 4; i++)
    {
      counter_outline_path (cr, counter, (Point){ 1.6, 2.4 }, 0.9 * i - 0.5);
      paint_fill (cr, 0x000000, 0.11);
    }
}

/* Die-cut board: a lit face, and a darker edge showing below it. */
static void
draw_blank (cairo_t *cr, const Counter *counter)
{
  guint32 color = counter->color;
  cairo_pattern_t *light = cairo_pattern_create_linear (-COUNTER_HALF / 2, -COUNTER_HALF,
                                                        COUNTER_HALF / 2, COUNTER_HALF);

  counter_outline_path (cr, counter, (Point){ 0.7, 1.3 }, 0);
  paint_fill (cr, paint_mix (color, 0x000000, 0.5), 1);
  counter_outline_path (cr, counter, (Point){ 0, 0 }, 0);
  paint_fill (cr, color, 1);
  cairo_pattern_add_color_stop_rgba (light, 0, 1, 1, 1, 0.14);
  cairo_pattern_add_color_stop_rgba (light, 0.7, 1, 1, 1, 0);
  cairo_set_source (cr, light);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (light);
  paint_stroke (cr, paint_mix (color, 0x000000, 0.6), 1, 0.8);
  counter_outline_path (cr, counter, (Point){ 0, 0 }, -1);
  paint_stroke (cr, 0xffffff, 0.24, 0.9);
}

void
counter_draw_tag (cairo_t *cr, const char *text, Point centre, double size, guint32 color)
{
  paint_tag_within (cr, text, centre, size,
                    2 * (COUNTER_HALF + COUNTER_MARGIN - fabs (centre.x) - 2), color);
}

static void
draw_spot (cairo_t *cr, const Counter *counter)
{
  counter_outline_path (cr, counter, (Point){ 0, 0 }, 6);
  paint_fill (cr, 0x16180f, counter->marks & MARK_REMEMBERED ? 0.4 : 0.9);
  counter_outline_path (cr, counter, (Point){ 0, 0 }, -3);
  paint_fill (cr, counter->color, counter->marks & MARK_REMEMBERED ? 0.7 : 1);
}

static void
draw_ghost (cairo_t *cr, const Counter *counter)
{
  static const double dashes[] = { 5, 3.5 };
  g_autofree char *age = g_strdup_printf ("? %d", counter->age);

  cairo_push_group (cr);
  draw_blank (cr, counter);
  counter->style->draw_face (cr, counter);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.55);
  counter_outline_path (cr, counter, (Point){ 0, 0 }, 1);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  paint_stroke (cr, 0x16180f, 0.9, 1.6);
  cairo_set_dash (cr, NULL, 0, 0);
  counter->style->draw_age (cr, counter, age);
}

void
counter_draw (cairo_t *cr, const Counter *counter)
{
  cairo_save (cr);
  if (counter->marks & MARK_DISTANT)
    draw_spot (cr, counter);
  else if (counter->marks & MARK_REMEMBERED)
    draw_ghost (cr, counter);
  else
    {
      draw_shadow (cr, counter);
      draw_blank (cr, counter);
      counter->style->draw_face (cr, counter);
    }
  if (counter->marks & MARK_SPENT)
    {
      counter_outline_path (cr, counter, (Point){ 0, 0 }, 0);
      paint_fill (cr, 0x8b8d84, counter->style->dimming);
    }
  counter->style->draw_badges (cr, counter);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
counter_draw_flat (cairo_t *cr, const Counter *counter)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, -COUNTER_HALF, -COUNTER_HALF, COUNTER_SIZE, COUNTER_SIZE);
  paint_fill (cr, counter->color, 1);
  paint_stroke (cr, paint_mix (counter->color, 0x000000, 0.6), 1, 0.5);
  counter->style->draw_face (cr, counter);
  cairo_new_path (cr);
  cairo_restore (cr);
}
