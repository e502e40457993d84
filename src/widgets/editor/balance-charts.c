#include "widgets/editor/balance-charts.h"

#include "render/paint.h"

#define SHARE_PITCH 18
#define CAPTION 16.0

static void
fill_bar (cairo_t *cr, const cairo_rectangle_t *bar, guint32 color)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, round (bar->x) + 0.5, round (bar->y) + 0.5, round (bar->width),
                   round (bar->height));
  paint_fill (cr, color, 1);
  paint_stroke (cr, 0x808080, 0.8, 1);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
write_number (cairo_t *cr, int number, Point centre, double width)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  paint_styled_text (cr, text, centre,
                     &(TextStyle){ .face = FACE_PLAIN, .size = 12, .max_width = width });
}

static void
draw_interval (cairo_t *cr, const Interval *interval, double width, double level)
{
  paint_line_path (cr, (Point){ 1 + width * interval->low, level },
                   (Point){ 1 + width * interval->high, level });
  for (int end = 0; end < 2; end++)
    {
      double x = 1 + width * (end == 0 ? interval->low : interval->high);
      paint_line_path (cr, (Point){ x, level - 4 }, (Point){ x, level + 4 });
    }
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

/* Whether one side's share gives the other's. */
static gboolean
is_split (const Balance *balance, const Scenario *scenario)
{
  return scenario->sides->len == 2 && balance->draws == 0 &&
         balance->wins[0] + balance->wins[1] == balance->games;
}

int
chart_shares_height (const Balance *balance, const Scenario *scenario)
{
  return is_split (balance, scenario) ? 38 : SHARE_PITCH * (int) scenario->sides->len;
}

void
chart_shares (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario)
{
  double width = size.x - 2;

  if (is_split (balance, scenario))
    {
      fill_bar (cr, &(cairo_rectangle_t){ 0, 0, width, size.y - CAPTION },
                scenario_side (scenario, 1)->color);
      fill_bar (cr,
                &(cairo_rectangle_t){ 0, 0, width * balance->shares[0].share, size.y - CAPTION },
                scenario_side (scenario, 0)->color);
      draw_interval (cr, &balance->shares[0], width, size.y - 6);
      return;
    }
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      double top = side * SHARE_PITCH;

      /* So that a side without a win still shows its color. */
      cairo_save (cr);
      cairo_rectangle (cr, 0, top, size.x, SHARE_PITCH - 3);
      paint_color (cr, scenario_side (scenario, side)->color, 0.25);
      cairo_fill (cr);
      cairo_restore (cr);
      fill_bar (
          cr, &(cairo_rectangle_t){ 0, top, width * balance->shares[side].share, SHARE_PITCH - 4 },
          scenario_side (scenario, side)->color);
      draw_interval (cr, &balance->shares[side], width, top + (SHARE_PITCH - 4) / 2.0);
    }
}

void
chart_histogram (cairo_t *cr, Point size, const GArray *counts, const Bins *bins)
{
  int games[MAX_BARS + 1] = { 0 };
  int most = 1;

  for (int i = 0; i < (int) counts->len; i++)
    {
      int bar = MAX (bins->lowest + i - bins->start, 0) / bins->step;

      games[bar] += g_array_index (counts, int, i);
      most = MAX (most, games[bar]);
    }
  for (int bar = 0; bar < bins->bars; bar++)
    {
      double pitch = (size.x - 2) / bins->bars;
      double height = (size.y - 2 * CAPTION) * games[bar] / most;
      double top = size.y - CAPTION - height;
      int value = bins->start + bar * bins->step;

      fill_bar (cr, &(cairo_rectangle_t){ bar * pitch + 1, top, pitch - 3, height },
                bins->colors[value >= bins->target]);
      write_number (cr, MAX (value, MIN (bins->lowest, bins->target)),
                    (Point){ (bar + 0.5) * pitch, size.y - CAPTION / 2 + 1 }, pitch - 2);
      if (games[bar] > 0)
        write_number (cr, games[bar], (Point){ (bar + 0.5) * pitch, top - CAPTION / 2 }, pitch - 2);
    }
}
