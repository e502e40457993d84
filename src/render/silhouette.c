#include "render/silhouette.h"

#include "render/paint.h"

#define MAX_NUMBERS 64

const char silhouette_galley[] =
    "P -23 -9 -19 1 18 1 20 -6 22 -6 21 6 26 9 -14 9 -22 3 -25 -7 L 1.6 0 1 0 -20 R -9 -17 18 13 "
    "L 1.8 -9 9 -13 17 L 1.8 -2 9 -6 17 L 1.8 5 9 1 17 L 1.8 12 9 8 17";
const char silhouette_cart[] =
    "S -22 2 -22 2 -24 -17 14 -17 12 2 12 2 L 2.5 12 3 25 -1 l 1.4 -22 -2 12 -2 o -13 11 9 o 5 11 9 O -13 11 7.5 O 5 11 7.5 o -13 11 4.5 o 5 11 4.5";
const char silhouette_gun[] =
    "L 6 -6 1 21 -12 L 3.5 -2 5 -23 16 o 0 7 11.5 O 0 7 10 o 0 7 6.5 O 0 7 3";
const char silhouette_catapult[] =
    "L 4 -21 10 21 10 L 3.2 2 10 10 -7 18 10 L 3.2 10 8 -15 -13 O -17 -15 5 o -13 14 6.5 o 13 14 6.5 O -13 14 5 O 13 14 5";
const char silhouette_rider[] =
    "L 10 -12 4 7 4 P 5 0 12 -12 14 -15 16 -11 24 -4 22 -1 16 -4 12 7 L 3.2 -14 6 -18 13 -17 20 L 3.2 -10 7 -8 20 L 3.2 7 7 6 20 L 3.2 10 6 17 10 15 16 "
    "A 2.6 -16 1 -23 0 -23 10 L 6 -3 -2 -2 -10 O -1.5 -17.5 3.8";
const char silhouette_elephant[] =
    "S -23 10 -23 -13 10 -14 10 10 O 12 -5 9 R -21 3 8 15 R 0 3 8 15 A 4.6 18 -4 23 4 20 16 L 1.8 14 4 18 9 a 1.4 9 -11 1 -6 8 2 o 15 -7 1.3 R -13 -20 13 8";
const char silhouette_archer[] =
    "O -9 -14 4.8 L 8 -9 -5 -9 5 L 4.5 -11 6 -16 20 L 4.5 -7 6 -2 20 L 3.4 -8 -5 13 -5 A 2.6 5 -22 24 -5 5 13 L 1 5 -22 -2 -5 5 13 P 17 -8 24 -5 17 -2";
const char silhouette_spearman[] =
    "O -2 -15 4.8 L 8 -2 -6 -2 5 L 4.5 -4 6 -8 20 L 4.5 0 6 5 20 L 2.2 14 21 14 -15 P 10.5 -14 14 -25 17.5 -14 L 3.4 0 -6 14 -2 o -9 0 10 O -9 0 8.5 o -9 0 2";

static Point
nth_point (const double *numbers, int index)
{
  return (Point){ numbers[(gsize) index * 2], numbers[(gsize) index * 2 + 1] };
}

static void
bend_to (cairo_t *cr, Point corner, Point end)
{
  Point start;

  cairo_get_current_point (cr, &start.x, &start.y);

  Point first = point_mix (start, corner, 2.0 / 3);
  Point second = point_mix (end, corner, 2.0 / 3);

  cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

static void
rounded_path (cairo_t *cr, const double *numbers, int n_points)
{
  Point start = point_mix (nth_point (numbers, n_points - 1), nth_point (numbers, 0), 0.5);

  cairo_move_to (cr, start.x, start.y);
  for (int i = 0; i < n_points; i++)
    bend_to (cr, nth_point (numbers, i),
             point_mix (nth_point (numbers, i), nth_point (numbers, (i + 1) % n_points), 0.5));
}

static void
draw_stroke (cairo_t *cr, char verb, const double *numbers, int count)
{
  gboolean is_line = verb == 'L' || verb == 'A';

  if (verb == 'O')
    paint_circle_path (cr, nth_point (numbers, 0), numbers[2]);
  else if (verb == 'R')
    cairo_rectangle (cr, numbers[0], numbers[1], numbers[2], numbers[3]);
  else if (verb == 'S')
    rounded_path (cr, numbers, count / 2);
  else if (verb == 'A')
    {
      cairo_move_to (cr, numbers[1], numbers[2]);
      bend_to (cr, nth_point (numbers + 1, 1), nth_point (numbers + 1, 2));
    }
  else
    for (int i = is_line; i + 1 < count; i += 2)
      cairo_line_to (cr, numbers[i], numbers[i + 1]);

  if (is_line)
    {
      cairo_set_line_width (cr, numbers[0]);
      cairo_stroke (cr);
    }
  else
    cairo_fill (cr);
}

void
silhouette_draw (cairo_t *cr, const char *drawing, guint32 ink, guint32 ground)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (const char *at = drawing; *at != '\0';)
    {
      char verb = *at++;
      double numbers[MAX_NUMBERS] = { 0 };
      int count = 0;

      for (char *end = NULL; at[0] == ' ' && !g_ascii_isalpha (at[1]) && count < MAX_NUMBERS;
           at = end)
        numbers[count++] = g_ascii_strtod (at, &end);
      at += *at == ' ';
      paint_color (cr, g_ascii_isupper (verb) ? ink : ground, 1);
      draw_stroke (cr, g_ascii_toupper (verb), numbers, count);
    }
  cairo_restore (cr);
}
