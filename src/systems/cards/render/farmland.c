/* Farmland: a crooked lattice of holdings, each cut into fields, that takes no notice of hexes. */
#include "render/contour.h"
#include "systems/cards/render/layers.h"

#define HOLDING_SIZE 104.0
#define HOLDING_TURN 0.33
#define HEDGE_STEP 4.6
#define SMALLEST_FIELD 1500.0

typedef struct
{
  Point corners[4];
  Rng dice;
} Plot;

typedef struct
{
  GArray *thin; /* of Spot, a bush each */
  GArray *thick;
} Hedges;

static Point
turn (Point point, double angle)
{
  return (Point){ point.x * cos (angle) - point.y * sin (angle),
                  point.x * sin (angle) + point.y * cos (angle) };
}

static Point
holding_corner (int x, int y)
{
  Rng dice = dice_at (x, y, 10);
  Point point = { x * HOLDING_SIZE, y * HOLDING_SIZE };

  point.x += dice_between (&dice, -24, 24);
  point.y += dice_between (&dice, -24, 24);
  point =
      point_add (point, (Point){ 30 * noise_at (point, 300, 11), 30 * noise_at (point, 300, 12) });
  return turn (point, HOLDING_TURN);
}

static Point
field_centre (const Plot *field)
{
  const Point *corners = field->corners;

  return point_mix (point_mix (corners[0], corners[2], 0.5),
                    point_mix (corners[1], corners[3], 0.5), 0.5);
}

/* Cuts @field in two across its length, unless it is small enough already. */
static gboolean
split_field (const Land *land, Plot *field, Plot *other)
{
  const Point *old = field->corners;
  double along = point_distance (old[0], old[1]) + point_distance (old[3], old[2]);
  double across = point_distance (old[1], old[2]) + point_distance (old[0], old[3]);
  double area = along * across / 4;
  double largest = dice_between (&field->dice, SMALLEST_FIELD, 4600);

  /* Among hedgerows every field is as small as they come. */
  if (area < SMALLEST_FIELD ||
      (area < largest && land_share (land, field_centre (field), LOOKS (LOOK_HEDGEROWS)) <= 0.3))
    return FALSE;

  int first = along * dice_between (&field->dice, 0.7, 1.4) > across ? 0 : 1;
  double share = dice_between (&field->dice, 0.36, 0.64);
  Point near = point_mix (old[first], old[first + 1], share);
  Point far = point_mix (old[(first + 3) % 4], old[first + 2],
                         share + dice_between (&field->dice, -0.07, 0.07));

  *other = (Plot){ { near, old[first + 1], old[first + 2], far }, { rng_next (&field->dice) } };
  *field = (Plot){ { old[first], near, far, old[(first + 3) % 4] }, field->dice };
  return TRUE;
}

static Span
holdings_in_reach (const Sheet *sheet)
{
  const cairo_rectangle_t *area = &sheet->area;
  Span span = { { G_MAXINT, G_MAXINT }, { G_MININT, G_MININT } };

  for (int i = 0; i < 4; i++)
    {
      Point corner = turn (
          (Point){ area->x + (i & 1 ? area->width : 0), area->y + (i & 2 ? area->height : 0) },
          -HOLDING_TURN);
      Cell cell = { (int) floor (corner.x / HOLDING_SIZE), (int) floor (corner.y / HOLDING_SIZE) };

      span.first = (Cell){ MIN (span.first.x, cell.x - 1), MIN (span.first.y, cell.y - 1) };
      span.last = (Cell){ MAX (span.last.x, cell.x + 1), MAX (span.last.y, cell.y + 1) };
    }
  return span;
}

static gboolean
field_shows (const Sheet *sheet, const Plot *field)
{
  Point centre = field_centre (field);
  double reach = 0;

  for (int i = 0; i < 4; i++)
    reach = fmax (reach, point_distance (centre, field->corners[i]));
  return sheet_reaches (sheet, centre, reach + 8);
}

/* Whether other ground will be drawn over all of it. */
static gboolean
is_buried (const Land *land, const Plot *field)
{
  const LookSet covering = HIGH_LOOKS | LOOKS (LOOK_WOODS) | LOOKS (LOOK_WATER) |
                           LOOKS (LOOK_MARSH) | LOOKS (LOOK_SAND) | LOOKS (LOOK_SNOW);

  if (!(land_looks (land, layout_pick (land->grid, field_centre (field))) & covering))
    return FALSE;
  for (int i = 0; i < 4; i++)
    if (land_share (land, field->corners[i], covering) < 0.7)
      return FALSE;
  return TRUE;
}

static GArray *
list_fields (const Sheet *sheet)
{
  GArray *fields = g_array_new (FALSE, FALSE, sizeof (Plot));
  Span span = holdings_in_reach (sheet);

  SPAN_FOREACH (cell, span)
    {
      Plot holding = { { holding_corner (cell.x, cell.y), holding_corner (cell.x + 1, cell.y),
                         holding_corner (cell.x + 1, cell.y + 1),
                         holding_corner (cell.x, cell.y + 1) },
                       dice_at (cell.x, cell.y, 13) };
      Plot other;

      if (!field_shows (sheet, &holding))
        continue;
      g_array_append_val (fields, holding);
      for (guint i = fields->len - 1; i < fields->len; i++)
        while (split_field (sheet->land, &g_array_index (fields, Plot, i), &other))
          g_array_append_val (fields, other);
    }
  guint kept = 0;
  for (guint i = 0; i < fields->len; i++)
    if (field_shows (sheet, &g_array_index (fields, Plot, i)) &&
        !is_buried (sheet->land, &g_array_index (fields, Plot, i)))
      g_array_index (fields, Plot, kept++) = g_array_index (fields, Plot, i);
  g_array_set_size (fields, kept);
  return fields;
}

static void
draw_crop (const Sheet *sheet, Plot field)
{
  static const guint32 crops[] = { 0xd6dda6, 0xcfd89e, 0xdde0ae, 0xe6e1b2, 0xebe2b4,
                                   0xc9d59a, 0xe0dcaa, 0xd9dfab, 0xe5d9a8, 0xd2dba6 };
  const Point *corners = field.corners;
  cairo_t *cr = sheet->cr;

  paint_polygon_path (cr, corners, 4);
  paint_color (cr, crops[rng_below (&field.dice, G_N_ELEMENTS (crops))], 1);
  cairo_fill (cr);
  if (sheet->detail < DETAIL_FULL || rng_below (&field.dice, 100) >= 24)
    return;

  int furrows = (int) (point_distance (corners[0], corners[1]) / 4.8);
  for (int i = 1; i < furrows; i++)
    {
      Point from = point_mix (corners[0], corners[1], (double) i / furrows);
      Point to = point_mix (corners[3], corners[2], (double) i / furrows);
      paint_line_path (cr, point_mix (from, to, 0.06), point_mix (from, to, 0.94));
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  paint_stroke (cr, 0x8d8a4a, 0.15, 0.9);
  cairo_new_path (cr);
}

/* Adds the bushes along one side: here and there in open country, unbroken in hedgerows. */
static void
add_bushes (const Sheet *sheet, Point from, Point to, Rng *dice, const Hedges *hedges)
{
  int count = (int) (point_distance (from, to) /
                     (sheet->detail == DETAIL_FULL ? HEDGE_STEP : 1.4 * HEDGE_STEP)) +
              1;

  if (sheet->detail < DETAIL_FULL && !(sheet->looks & LOOKS (LOOK_HEDGEROWS)))
    return;
  for (int i = 0; i < count; i++)
    {
      Spot bush = { point_mix (from, to, (double) i / count), { rng_next (dice) } };

      if (!sheet_reaches (sheet, bush.point, 6))
        continue;
      if (sheet_may_show (sheet, bush.point, LOOKS (LOOK_HEDGEROWS)) &&
          land_share (sheet->land, bush.point, LOOKS (LOOK_HEDGEROWS)) > 0.45)
        g_array_append_val (hedges->thick, bush);
      else if (sheet->detail == DETAIL_FULL && noise_at (bush.point, 26, 14) > 0.45 &&
               rng_below (&bush.dice, 8) > 0)
        g_array_append_val (hedges->thin, bush);
    }
}

static void
fill_bushes (const Sheet *sheet,
             const GArray *bushes,
             double radius,
             double shift,
             guint32 color,
             double alpha)
{
  paint_color (sheet->cr, color, alpha);
  for (guint i = 0; i < bushes->len; i++)
    {
      Spot bush = g_array_index (bushes, Spot, i);
      double size = radius * dice_between (&bush.dice, 0.75, 1.25);
      double stray = dice_between (&bush.dice, -0.7, 0.7);

      sheet_fill_disc (sheet, point_add (bush.point, (Point){ shift + stray, shift - stray }),
                       size);
    }
}

static void
draw_hedges (const Sheet *sheet, const GArray *fields)
{
  g_autoptr (GArray) thin = g_array_new (FALSE, FALSE, sizeof (Spot));
  g_autoptr (GArray) thick = g_array_new (FALSE, FALSE, sizeof (Spot));
  cairo_t *cr = sheet->cr;

  paint_color (cr, 0x8fa562, 0.45);
  cairo_set_line_width (cr, 1.3);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (guint i = 0; i < fields->len; i++)
    {
      Plot field = g_array_index (fields, Plot, i);

      /* Each side belongs to two fields: the one that runs along it eastward plants it. */
      for (int side = 0; side < 4; side++)
        if (field.corners[side].x < field.corners[(side + 1) % 4].x)
          {
            paint_line_path (cr, field.corners[side], field.corners[(side + 1) % 4]);
            cairo_stroke (cr);
            add_bushes (sheet, field.corners[side], field.corners[(side + 1) % 4], &field.dice,
                        &(Hedges){ thin, thick });
          }
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  fill_bushes (sheet, thin, 2.2, 0, 0xa3b878, 1);
  if (sheet->detail == DETAIL_FULL)
    fill_bushes (sheet, thick, 3, 1.3, 0x2f4420, 0.25);
  fill_bushes (sheet, thick, sheet->detail == DETAIL_FULL ? 3 : 3.6, 0, 0x668c4b, 1);
  if (sheet->detail == DETAIL_FULL)
    fill_bushes (sheet, thick, 1.5, -0.7, 0x84a85a, 1);
}

static void
tint_hedgerows (const Sheet *sheet)
{
  if (!(sheet->looks & LOOKS (LOOK_HEDGEROWS)))
    return;

  g_autoptr (Contours) contours = contours_new (sheet, LOOKS (LOOK_HEDGEROWS), NULL);
  contours_fill (contours, 0.45, 0x9dbb6e, sheet->detail == DETAIL_FLAT ? 0.8 : 0.42);
  cairo_new_path (sheet->cr);
}

void
fields_draw (const Sheet *sheet)
{
  paint_color (sheet->cr, PASTURE, 1);
  cairo_paint (sheet->cr);
  if (sheet->detail == DETAIL_FLAT)
    {
      tint_hedgerows (sheet);
      return;
    }

  g_autoptr (GArray) fields = list_fields (sheet);
  cairo_save (sheet->cr);
  /* These edges are too faint for their roughness to show. */
  cairo_set_antialias (sheet->cr, CAIRO_ANTIALIAS_FAST);
  for (guint i = 0; i < fields->len; i++)
    draw_crop (sheet, g_array_index (fields, Plot, i));
  tint_hedgerows (sheet);
  draw_hedges (sheet, fields);
  cairo_restore (sheet->cr);
}
