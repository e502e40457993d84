#include "config.h"

#include "widgets/chart.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/ids.h"
#include "render/paint.h"
#include "widgets/labels.h"

#define MARGIN_LEFT 30
#define MARGIN_RIGHT 16
#define MARGIN_TOP 18
#define MARGIN_BOTTOM 22
#define MAX_LEVELS 6
#define MAX_TICKS 10
#define MAX_DOTS 30
#define CAPTION_WIDTH 120
#define CAPTION_RISE 9 /* from the target's line to the middle of its caption */

typedef struct
{
  int target;
  int top;
  int bottom; /* at most 0 */
  int turns_before;
  int n_lines;
  guint32 colors[MAX_SIDES];
  int n_values;
  int values[];
} Chart;

static Point
plot (const Chart *chart, Point size, int turn, int value)
{
  return (Point){ MARGIN_LEFT +
                      (size.x - MARGIN_LEFT - MARGIN_RIGHT) * turn / MAX (1, chart->n_values - 1),
                  size.y - MARGIN_BOTTOM -
                      (size.y - MARGIN_TOP - MARGIN_BOTTOM) * (value - chart->bottom) /
                          (chart->top - chart->bottom) };
}

static void
draw_number (cairo_t *cr, int number, Point centre)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  paint_styled_text (cr, text, centre, &(TextStyle){ FACE_PLAIN, 12, MARGIN_LEFT - 4, 0, 0 });
}

/* The least of 1, 2, 5, 10, 20, 50 and so on that divides @span into at most @parts. */
static int
round_step (int span, int parts)
{
  int decade = 1;

  while (span / parts >= 5 * (gint64) decade)
    decade *= 10;
  return span <= (gint64) parts * decade       ? decade
         : span <= (gint64) parts * 2 * decade ? 2 * decade
                                               : 5 * decade;
}

static void
draw_axes (const Chart *chart, cairo_t *cr, Point size, GdkRGBA ink)
{
  GdkRGBA faint = { ink.red, ink.green, ink.blue, 0.14F };
  int level = round_step (chart->top - chart->bottom, MAX_LEVELS);
  int tick = round_step (chart->n_values - 1, MAX_TICKS);

  for (int value = chart->bottom / level * level; value <= chart->top; value += level)
    {
      Point left = plot (chart, size, 0, value);

      gdk_cairo_set_source_rgba (cr, &faint);
      cairo_rectangle (cr, left.x, (int) left.y, size.x - MARGIN_LEFT - MARGIN_RIGHT, 1);
      cairo_fill (cr);
      gdk_cairo_set_source_rgba (cr, &ink);
      draw_number (cr, value, (Point){ MARGIN_LEFT / 2.0, left.y });
    }
  for (int turn = tick - chart->turns_before % tick; turn < chart->n_values; turn += tick)
    draw_number (cr, chart->turns_before + turn,
                 (Point){ plot (chart, size, turn, 0).x, size.y - 8 });
}

/* Whether the first line of the chart runs through a caption with this @centre. */
static gboolean
is_crossed (const Chart *chart, Point size, Point centre)
{
  for (int turn = 1; turn < chart->n_values; turn++)
    {
      Point from = plot (chart, size, turn - 1, chart->values[turn - 1]);
      Point to = plot (chart, size, turn, chart->values[turn]);

      if (to.x > centre.x - CAPTION_WIDTH / 2.0 && from.x < centre.x + CAPTION_WIDTH / 2.0 &&
          MAX (from.y, to.y) > centre.y - CAPTION_RISE &&
          MIN (from.y, to.y) < centre.y + CAPTION_RISE)
        return TRUE;
    }
  return FALSE;
}

/* At either end of the target's line, above it or below. */
static Point
place_caption (const Chart *chart, Point size)
{
  double y = plot (chart, size, 0, chart->target).y;
  double left = MARGIN_LEFT + 4 + CAPTION_WIDTH / 2.0;
  double right = size.x - MARGIN_RIGHT - CAPTION_WIDTH / 2.0;
  const Point places[] = { { left, y - CAPTION_RISE },
                           { right, y - CAPTION_RISE },
                           { left, y + CAPTION_RISE },
                           { right, y + CAPTION_RISE } };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if (places[i].y < size.y - MARGIN_BOTTOM && !is_crossed (chart, size, places[i]))
      return places[i];
  return places[0];
}

static void
draw_target (const Chart *chart, cairo_t *cr, Point size)
{
  static const double dashes[] = { 6, 4 };
  Point target = plot (chart, size, 0, chart->target);

  paint_styled_text (cr, _ ("Needed to win"), place_caption (chart, size),
                     &(TextStyle){ FACE_PLAIN, 12, CAPTION_WIDTH, 0, 0 });
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, 1.5);
  paint_line_path (cr, target, (Point){ size.x - MARGIN_RIGHT, target.y });
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_line (const Chart *chart, cairo_t *cr, Point size, int line)
{
  const int *values = &chart->values[(gsize) line * chart->n_values];

  for (int turn = 0; turn < chart->n_values; turn++)
    {
      Point point = plot (chart, size, turn, values[turn]);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_stroke (cr, chart->colors[line], 1, 3);
  cairo_new_path (cr);
  for (int turn = 0; chart->n_values <= MAX_DOTS && turn < chart->n_values; turn++)
    paint_circle_path (cr, plot (chart, size, turn, values[turn]), 4.5);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Chart *chart = data;
  Point size = { width, height };
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  draw_axes (chart, cr, size, ink);
  if (chart->target != CHART_NO_TARGET)
    draw_target (chart, cr, size);
  for (int line = chart->n_lines - 1; line >= 0; line--)
    draw_line (chart, cr, size, line);
}

GtkWidget *
chart_new (const ChartPlan *plan)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", plan->n_lines > 1 ? 190 : 140,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  int count = plan->n_lines * plan->n_values;
  Chart *chart = g_malloc (sizeof (Chart) + count * sizeof (int));
  g_autoptr (GString) spoken = g_string_new (NULL);

  *chart = (Chart){ .target = plan->target,
                    .top = MAX (plan->target, 1),
                    .bottom = plan->target != CHART_NO_TARGET ? MIN (plan->target, 0) : 0,
                    .turns_before = plan->turns_before,
                    .n_lines = plan->n_lines,
                    .n_values = plan->n_values };
  for (int line = 0; line < plan->n_lines; line++)
    chart->colors[line] = plan->lines[line].color;
  for (int i = 0; i < count; i++)
    {
      chart->values[i] = plan->lines[i / plan->n_values].values[i % plan->n_values];
      chart->bottom = MIN (chart->bottom, chart->values[i]);
      chart->top = MAX (chart->top, chart->values[i]);
    }
  for (int turn = 1; turn < plan->n_values; turn += plan->n_values / MAX_DOTS + 1)
    /* Translators: a turn's number, and the score after it. */
    phrases_add (spoken, _ ("After turn %d: %d"), plan->turns_before + turn,
                 plan->lines[0].values[turn]);
  widget_set_accessible_label (area, spoken->str);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, chart, g_free);
  return area;
}
