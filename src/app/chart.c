#include "config.h"

#include "app/chart.h"

#include <glib/gi18n-lib.h>

#include "app/labels.h"
#include "render/paint.h"

#define MARGIN_LEFT 30
#define MARGIN_RIGHT 16
#define MARGIN_TOP 18
#define MARGIN_BOTTOM 22
#define MAX_TICKS 10

typedef struct
{
  int target;
  int top;
  int n_values;
  int values[];
} Chart;

static Point
plot (const Chart *chart, Point size, int turn, int value)
{
  return (Point){
    MARGIN_LEFT + (size.x - MARGIN_LEFT - MARGIN_RIGHT) * turn / MAX (1, chart->n_values - 1),
    size.y - MARGIN_BOTTOM - (size.y - MARGIN_TOP - MARGIN_BOTTOM) * value / chart->top
  };
}

static void
draw_number (cairo_t *cr, int number, Point centre)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  paint_styled_text (cr, text, centre, &(TextStyle){ FACE_PLAIN, 12, MARGIN_LEFT - 4, 0, 0 });
}

static void
draw_axes (const Chart *chart, cairo_t *cr, Point size, GdkRGBA ink)
{
  GdkRGBA faint = { ink.red, ink.green, ink.blue, 0.14F };

  for (int value = 0; value <= chart->top; value += chart->top / 6 + 1)
    {
      Point left = plot (chart, size, 0, value);

      gdk_cairo_set_source_rgba (cr, &faint);
      cairo_rectangle (cr, left.x, (int) left.y, size.x - MARGIN_LEFT - MARGIN_RIGHT, 1);
      cairo_fill (cr);
      gdk_cairo_set_source_rgba (cr, &ink);
      draw_number (cr, value, (Point){ MARGIN_LEFT / 2.0, left.y });
    }
  for (int turn = 1; turn < chart->n_values; turn += chart->n_values / MAX_TICKS + 1)
    draw_number (cr, turn, (Point){ plot (chart, size, turn, 0).x, size.y - 8 });
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const double dashes[] = { 6, 4 };
  const Chart *chart = data;
  Point size = { width, height };
  Point target = plot (chart, size, 0, chart->target);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  draw_axes (chart, cr, size, ink);
  paint_styled_text (cr, _ ("Needed to win"), (Point){ target.x + 64, target.y - 9 },
                     &(TextStyle){ FACE_PLAIN, 12, 120, 0, 0 });
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, 1.5);
  paint_line_path (cr, target, (Point){ width - MARGIN_RIGHT, target.y });
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  for (int turn = 0; turn < chart->n_values; turn++)
    cairo_line_to (cr, plot (chart, size, turn, 0).x,
                   plot (chart, size, turn, chart->values[turn]).y);
  paint_stroke (cr, 0x3584e4, 1, 3);
  cairo_new_path (cr);
  for (int turn = 0; turn < chart->n_values; turn++)
    paint_circle_path (cr, plot (chart, size, turn, chart->values[turn]), 4.5);
  cairo_fill (cr);
}

GtkWidget *
chart_new (const int *values, int n_values, int target)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 140, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);
  Chart *chart = g_malloc (sizeof (Chart) + n_values * sizeof (int));
  g_autoptr (GString) spoken = g_string_new (NULL);

  *chart = (Chart){ target, MAX (target, 1), n_values };
  for (int turn = 0; turn < n_values; turn++)
    {
      chart->values[turn] = values[turn];
      chart->top = MAX (chart->top, values[turn]);
      /* Translators: a turn's number, and the score after it. */
      if (turn > 0)
        phrases_add (spoken, _ ("After turn %d: %d"), turn, values[turn]);
    }
  widget_set_accessible_label (area, spoken->str);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, chart, g_free);
  return area;
}
