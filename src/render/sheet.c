#include "render/sheet.h"

#include "render/roads.h"

/* How far past its own hex a look can show, counted from the centre. */
#define LOOK_REACH 125.0

/* @pitch, or the nearest that goes a whole number of times round a map that wraps. */
static double
fit_pitch (const Grid *grid, double pitch)
{
  double period = layout_period (grid);

  return period > 0 ? period / round (period / pitch) : pitch;
}

Span
span_of_hexes (const Grid *grid, const cairo_rectangle_t *area, double reach)
{
  Cell first = layout_pick (grid, (Point){ area->x - reach, area->y - reach });
  Cell last =
      layout_pick (grid, (Point){ area->x + area->width + reach, area->y + area->height + reach });

  if (grid->wraps)
    return (Span){ { first.x - 1, MAX (first.y - 1, 0) },
                   { last.x + 1, MIN (last.y + 1, grid->height - 1) } };
  return (Span){ { MAX (first.x - 1, 0), MAX (first.y - 1, 0) },
                 { MIN (last.x + 1, grid->width - 1), MIN (last.y + 1, grid->height - 1) } };
}

Span
sheet_lattice (const Sheet *sheet, double pitch, double reach)
{
  const cairo_rectangle_t *area = &sheet->area;

  return (Span){
    { (int) floor ((area->x - reach) / pitch), (int) floor ((area->y - reach) / pitch) },
    { (int) ceil ((area->x + area->width + reach) / pitch),
      (int) ceil ((area->y + area->height + reach) / pitch) },
  };
}

gboolean
sheet_reaches (const Sheet *sheet, Point point, double reach)
{
  const cairo_rectangle_t *area = &sheet->area;

  return point.x > area->x - reach && point.x < area->x + area->width + reach &&
         point.y > area->y - reach && point.y < area->y + area->height + reach;
}

void
sheet_fill_disc (const Sheet *sheet, Point centre, double radius)
{
  static const Point rim[] = { { 1, 0 }, { 0.866, 0.5 },  { 0.5, 0.866 },
                               { 0, 1 }, { -0.5, 0.866 }, { -0.866, 0.5 } };
  const int half = G_N_ELEMENTS (rim);
  double pixels = radius * sheet->scale;

  if (pixels > 6)
    paint_circle_path (sheet->cr, centre, radius);
  else
    for (int i = 0; i < 2 * half; i += pixels < 2.5 ? 2 : 1)
      {
        Point point = point_add (centre, point_scale (rim[i % half], i < half ? radius : -radius));
        cairo_line_to (sheet->cr, point.x, point.y);
      }
  cairo_fill (sheet->cr);
}

static void
take_survey (Sheet *sheet)
{
  Span span = sheet_lattice (sheet, sheet->pitch, 3 * sheet->pitch + 8);
  Blend *blend =
      g_new (Blend, (gsize) (span.last.x - span.first.x + 1) * (span.last.y - span.first.y + 1));

  sheet->survey = span;
  sheet->blends = blend;
  SPAN_FOREACH (cell, span)
    *blend++ = land_blend (sheet->land, (Point){ cell.x * sheet->pitch, cell.y * sheet->pitch });
}

void
sheet_init (Sheet *sheet, const Land *land, cairo_t *cr)
{
  static const double pitches[] = { [DETAIL_FLAT] = 36, [DETAIL_PLAIN] = 14, [DETAIL_FULL] = 9 };
  Point extent = layout_extent (land->grid);
  Point low;
  Point high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  low = (Point){ CLAMP (low.x, 0, extent.x), CLAMP (low.y, 0, extent.y) };
  high = (Point){ CLAMP (high.x, low.x, extent.x), CLAMP (high.y, low.y, extent.y) };
  *sheet = (Sheet){ .cr = cr,
                    .land = land,
                    .area = { low.x, low.y, high.x - low.x, high.y - low.y },
                    .scale = paint_device_scale (cr) };
  sheet->detail = sheet->scale >= 0.7    ? DETAIL_FULL
                  : sheet->scale >= 0.24 ? DETAIL_PLAIN
                                         : DETAIL_FLAT;
  sheet->pitch = fit_pitch (land->grid, pitches[sheet->detail] * (sheet->scale < 0.06 ? 2 : 1));
  sheet->hexes = span_of_hexes (land->grid, &sheet->area, HEX_RADIUS);

  Span near = span_of_hexes (land->grid, &sheet->area, LOOK_REACH);
  SPAN_FOREACH (cell, near)
    sheet->looks |= land_looks (land, cell);
  take_survey (sheet);
}

void
sheet_clear (Sheet *sheet)
{
  g_free (sheet->blends);
}

gboolean
sheet_may_show (const Sheet *sheet, Point point, LookSet looks)
{
  Span span = sheet->survey;
  Cell cell = { (int) lround (point.x / sheet->pitch), (int) lround (point.y / sheet->pitch) };

  if (cell.x < span.first.x || cell.x > span.last.x || cell.y < span.first.y ||
      cell.y > span.last.y)
    return TRUE;
  return blend_share (&sheet->blends[(cell.y - span.first.y) * (span.last.x - span.first.x + 1) +
                                     cell.x - span.first.x],
                      looks) > 0.05;
}

GArray *
sheet_scatter (const Sheet *sheet, LookSet looks, double least, double pitch, double verge)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (Spot));

  pitch = fit_pitch (sheet->land->grid, pitch);

  Span span = sheet_lattice (sheet, pitch, 2 * pitch);
  int round_trip = (int) lround (layout_period (sheet->land->grid) / pitch);

  if (!(sheet->looks & looks))
    return spots;
  SPAN_FOREACH (cell, span)
    {
      int column = round_trip > 0 ? (cell.x % round_trip + round_trip) % round_trip : cell.x;
      Spot spot = { .dice = dice_at (column, cell.y, (int) (looks % G_MAXUINT16)) };

      spot.point.x = (cell.x + (cell.y & 1) / 2.0 + dice_between (&spot.dice, -0.55, 0.05)) * pitch;
      spot.point.y = (cell.y + dice_between (&spot.dice, -0.3, 0.3)) * pitch;
      if (sheet_reaches (sheet, spot.point, SCATTER_REACH * pitch) &&
          sheet_may_show (sheet, spot.point, looks) &&
          land_share (sheet->land, spot.point, looks) >= least &&
          !roads_are_near (sheet->land, spot.point, verge))
        g_array_append_val (spots, spot);
    }
  return spots;
}
