/* Marching squares over the sheet's survey. Edge 2n runs east from point n, and 2n + 1 south. */
#include "render/contour.h"

struct Contours
{
  const Sheet *sheet;
  int width;
  int height;
  double *values; /* 0 round the rim, so that every outline closes, out of sight */
};

Contours *
contours_new (const Sheet *sheet, LookSet looks, Measure measure)
{
  Contours *contours = g_new (Contours, 1);
  Span span = sheet->survey;
  int width = span.last.x - span.first.x + 1;
  int height = span.last.y - span.first.y + 1;

  *contours = (Contours){ sheet, width, height, g_new0 (double, (gsize) width *height) };
  for (int y = 1; y < height - 1; y++)
    for (int x = 1; x < width - 1; x++)
      {
        const Blend *blend = &sheet->blends[y * width + x];
        Point point = { (span.first.x + x) * sheet->pitch, (span.first.y + y) * sheet->pitch };
        double share = blend_share (blend, looks);

        contours->values[y * width + x] =
            measure != NULL && share > 0 ? measure (blend, point, looks) : share;
      }
  return contours;
}

Contours *
contours_new_among (const Sheet *sheet, LookSet looks, LookSet among)
{
  Contours *contours = contours_new (sheet, looks, NULL);

  for (int i = 0; i < contours->width * contours->height; i++)
    if (contours->values[i] > 0)
      contours->values[i] /= blend_share (&sheet->blends[i], among);
  return contours;
}

Contours *
contours_new_slope (const Contours *heights, Point heading)
{
  Contours *contours = g_memdup2 (heights, sizeof *heights);
  int width = heights->width;

  contours->values = g_new0 (double, (gsize) width * heights->height);
  for (int y = 1; y < heights->height - 1; y++)
    for (int x = 1; x < width - 1; x++)
      {
        const double *here = &heights->values[y * width + x];

        contours->values[y * width + x] =
            ((here[-1] - here[1]) * heading.x + (here[-width] - here[width]) * heading.y) /
            (2 * heights->sheet->pitch);
      }
  return contours;
}

void
contours_free (Contours *contours)
{
  g_free (contours->values);
  g_free (contours);
}

/* Joins each edge of a square by which the outline comes in to the one by which it leaves. */
static void
link_square (const Contours *contours, int corner, double level, int *next)
{
  int width = contours->width;
  const int corners[] = { corner, corner + 1, corner + width + 1, corner + width };
  const int edges[] = { 2 * corner, 2 * (corner + 1) + 1, 2 * (corner + width), 2 * corner + 1 };
  gboolean inside[4];

  for (int i = 0; i < 4; i++)
    inside[i] = contours->values[corners[i]] > level;

  for (int i = 0; i < 4; i++)
    {
      int out = (i + 1) % 4;

      if (inside[i] || !inside[out])
        continue;
      while (inside[(out + 1) % 4])
        out = (out + 1) % 4;
      next[edges[i]] = edges[out];
    }
}

static Point
crossing (const Contours *contours, int edge, double level)
{
  const Sheet *sheet = contours->sheet;
  int from = edge / 2;
  gboolean south = edge % 2;
  Cell cell = { sheet->survey.first.x + from % contours->width,
                sheet->survey.first.y + from / contours->width };
  double start = contours->values[from];
  double share = (level - start) / (contours->values[from + (south ? contours->width : 1)] - start);

  return point_scale ((Point){ cell.x + (south ? 0 : share), cell.y + (south ? share : 0) },
                      sheet->pitch);
}

/* Rounds each corner of the loop from the middle of one side to the middle of the next. */
static void
add_smooth_loop (cairo_t *cr, const Point *points, guint count)
{
  Point start = point_mix (points[count - 1], points[0], 0.5);

  cairo_move_to (cr, start.x, start.y);
  for (guint i = 0; i < count; i++)
    {
      Point end = point_mix (points[i], points[(i + 1) % count], 0.5);
      Point first = point_mix (start, points[i], 2.0 / 3);
      Point second = point_mix (end, points[i], 2.0 / 3);

      cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
      start = end;
    }
  cairo_close_path (cr);
}

void
contours_path (const Contours *contours, double level, Point offset)
{
  int n_edges = 2 * contours->width * contours->height;
  g_autofree int *next = g_new0 (int, n_edges); /* 0 for none: edge 0 is on the rim */
  g_autoptr (GArray) loop = g_array_new (FALSE, FALSE, sizeof (Point));

  for (int y = 0; y < contours->height - 1; y++)
    for (int x = 0; x < contours->width - 1; x++)
      {
        const double *corner = &contours->values[y * contours->width + x];
        int above = (corner[0] > level) + (corner[1] > level) + (corner[contours->width] > level) +
                    (corner[contours->width + 1] > level);

        if (above % 4 != 0)
          link_square (contours, y * contours->width + x, level, next);
      }

  cairo_new_path (contours->sheet->cr);
  for (int first = 0; first < n_edges; first++)
    {
      if (next[first] == 0)
        continue;
      g_array_set_size (loop, 0);
      for (int edge = first; next[edge] != 0;)
        {
          Point point = point_add (crossing (contours, edge, level), offset);
          int following = next[edge];

          g_array_append_val (loop, point);
          next[edge] = 0;
          edge = following;
        }
      add_smooth_loop (contours->sheet->cr, &g_array_index (loop, Point, 0), loop->len);
    }
}

void
contours_fill (const Contours *contours, double level, guint32 color, double alpha)
{
  contours_path (contours, level, (Point){ 0, 0 });
  paint_fill (contours->sheet->cr, color, alpha);
}

void
contours_clip_outside (const Contours *contours, double level)
{
  const Sheet *sheet = contours->sheet;
  cairo_fill_rule_t rule = cairo_get_fill_rule (sheet->cr);

  contours_path (contours, level, (Point){ 0, 0 });
  cairo_rectangle (sheet->cr, sheet->survey.first.x * sheet->pitch,
                   sheet->survey.first.y * sheet->pitch, contours->width * sheet->pitch,
                   contours->height * sheet->pitch);
  cairo_set_fill_rule (sheet->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (sheet->cr);
  cairo_set_fill_rule (sheet->cr, rule);
}
