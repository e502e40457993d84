#include "app/editor/balance-charts.h"

#include "render/paint.h"

#define MAX_BARS 14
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

void
chart_shares (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario)
{
  const Interval *first = &balance->shares[0];
  double width = size.x - 2;
  double level = size.y - 6;

  fill_bar (cr, &(cairo_rectangle_t){ 0, 0, width, size.y - CAPTION },
            scenario_side (scenario, 1)->color);
  fill_bar (cr, &(cairo_rectangle_t){ 0, 0, width * first->share, size.y - CAPTION },
            scenario_side (scenario, 0)->color);
  paint_line_path (cr, (Point){ 1 + width * first->low, level },
                   (Point){ 1 + width * first->high, level });
  for (int end = 0; end < 2; end++)
    {
      double x = 1 + width * (end == 0 ? first->low : first->high);
      paint_line_path (cr, (Point){ x, level - 4 }, (Point){ x, level + 4 });
    }
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

void
chart_scores (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario)
{
  const Victory *victory = &scenario->cards.victory;
  int scores = MAX ((int) balance->scores->len, victory->target + 1);
  int step = (scores + MAX_BARS - 1) / MAX_BARS;
  /* The bars are counted from the target, so that none mixes wins with defeats. */
  int start = victory->target - (victory->target + step - 1) / step * step;
  int bars = (scores - start + step - 1) / step;
  int games[MAX_BARS + 1] = { 0 };
  int most = 1;

  for (int score = 0; score < (int) balance->scores->len; score++)
    {
      games[(score - start) / step] += g_array_index (balance->scores, int, score);
      most = MAX (most, games[(score - start) / step]);
    }
  for (int bar = 0; bar < bars; bar++)
    {
      double pitch = (size.x - 2) / bars;
      double height = (size.y - 2 * CAPTION) * games[bar] / most;
      double top = size.y - CAPTION - height;
      SideId winner =
          start + bar * step >= victory->target ? victory->attacker : 1 - victory->attacker;

      fill_bar (cr, &(cairo_rectangle_t){ bar * pitch + 1, top, pitch - 3, height },
                scenario_side (scenario, winner)->color);
      write_number (cr, MAX (start + bar * step, 0),
                    (Point){ (bar + 0.5) * pitch, size.y - CAPTION / 2 + 1 }, pitch - 2);
      if (games[bar] > 0)
        write_number (cr, games[bar], (Point){ (bar + 0.5) * pitch, top - CAPTION / 2 }, pitch - 2);
    }
}
