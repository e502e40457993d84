/* The signs that an atlas prints on each kind of ground. */
#include "systems/conquest/render/world-art.h"

/* Below this scale, peaks would be specks. */
#define PEAKS_SCALE 0.11

static void
add_grass (cairo_t *cr, Spot *spot)
{
  if (rng_below (&spot->dice, 5) < 2)
    return;
  for (int i = -1; i <= 1; i++)
    {
      cairo_move_to (cr, spot->point.x + 2.2 * i, spot->point.y);
      cairo_rel_line_to (cr, 1.4 * i, ABS (i) - 4.5);
    }
}

static void
add_furrows (cairo_t *cr, Spot *spot)
{
  double angle = 0.35 + G_PI_2 * rng_below (&spot->dice, 2);

  for (int i = -1; i <= 1; i++)
    {
      Point middle = point_add (spot->point, point_polar (4.5 * i, angle + G_PI_2));

      paint_line_path (cr, point_add (middle, point_polar (7, angle)),
                       point_add (middle, point_polar (-7, angle)));
    }
}

static void
add_slab (cairo_t *cr, Spot *spot)
{
  cairo_rectangle (cr, spot->point.x - 4, spot->point.y - 2.5, dice_between (&spot->dice, 6, 10),
                   5);
}

static void
add_crevasse (cairo_t *cr, Spot *spot)
{
  if (rng_below (&spot->dice, 3) == 0)
    return;
  cairo_move_to (cr, spot->point.x - 9, spot->point.y);
  for (int i = 0; i < 3; i++)
    cairo_rel_line_to (cr, dice_between (&spot->dice, 4, 8), dice_between (&spot->dice, -4, 4));
}

static void
add_star (cairo_t *cr, Spot *spot)
{
  double ray = rng_below (&spot->dice, 5) == 0 ? 2.4 : 0.1;

  paint_line_path (cr, point_add (spot->point, (Point){ -ray, 0 }),
                   point_add (spot->point, (Point){ ray, 0 }));
  paint_line_path (cr, point_add (spot->point, (Point){ 0, -ray }),
                   point_add (spot->point, (Point){ 0, ray }));
}

static void
draw_trees (const Sheet *sheet, const Ground *ground, LookSet looks)
{
  double pitch = sheet->detail == DETAIL_FULL ? 16 : 20;
  g_autoptr (GArray) trees = sheet_scatter (sheet, looks, 0.6, pitch, 0);

  trees_draw (sheet, trees, looks, (ground->motif == MOTIF_JUNGLE ? 0.68 : 0.58) * pitch,
              paint_mix (ground->color, 0x2c6238, 0.35));
}

static void
fill_polygon (cairo_t *cr, const Point *corners, int n_corners, guint32 color)
{
  paint_polygon_path (cr, corners, n_corners);
  paint_color (cr, color, 1);
  cairo_fill (cr);
}

/* Lit from the west, with a crooked ridge between its two faces. */
static void
draw_peak (const Sheet *sheet, Spot *spot, double size, guint32 color)
{
  cairo_t *cr = sheet->cr;
  Point foot = spot->point;
  double height = size * dice_between (&spot->dice, 1.15, 1.45);
  Point top = { foot.x + size * dice_between (&spot->dice, -0.14, 0.14), foot.y - height };
  Point west = { foot.x - size, foot.y };
  Point east = { foot.x + size, foot.y };
  Point left = point_add (point_mix (top, west, 0.42), (Point){ -0.07 * size, 0 });
  Point right = point_add (point_mix (top, east, 0.45), (Point){ 0.08 * size, 0 });
  Point bend = { top.x - 0.13 * size, top.y + 0.42 * height };
  Point knee = { top.x + 0.16 * size, top.y + 0.68 * height };
  Point spur = { top.x, foot.y + 0.2 * size };

  fill_polygon (cr, (Point[]){ west, left, top, right, east, spur }, 6,
                paint_mix (color, 0xfff6dc, 0.42));
  fill_polygon (cr, (Point[]){ top, right, east, spur, knee, bend }, 6,
                paint_mix (color, 0x4d3826, 0.5));
  if (sheet->detail == DETAIL_FLAT)
    return;
  if (height > 40)
    {
      Point notch = point_mix (top, point_mix (left, bend, 0.5), 0.72);

      fill_polygon (cr, (Point[]){ top, point_mix (top, left, 0.9), notch, bend }, 4, 0xfdfdfb);
      fill_polygon (cr, (Point[]){ top, bend, point_mix (top, right, 0.7) }, 3, 0xc9d0da);
    }

  const Point skyline[] = { west, left, top, right, east };

  for (gsize i = 0; i < G_N_ELEMENTS (skyline); i++)
    cairo_line_to (cr, skyline[i].x, skyline[i].y);
  paint_stroke (cr, paint_mix (color, 0x33241a, 0.75), 0.9, 1.5);
  cairo_new_path (cr);
}

static void
draw_hill (const Sheet *sheet, Spot *spot, double size, guint32 color)
{
  cairo_t *cr = sheet->cr;
  double rise = size * dice_between (&spot->dice, 0.75, 0.95);
  Point foot = spot->point;

  cairo_move_to (cr, foot.x - size, foot.y);
  cairo_rel_curve_to (cr, 0.65 * size, -rise, 1.25 * size, -rise, 2 * size, 0);
  paint_fill (cr, paint_mix (color, 0xfff6dc, 0.3), 1);
  paint_stroke (cr, paint_mix (color, 0x5a4020, 0.7), 0.9, 1.6);
  cairo_new_path (cr);
  cairo_move_to (cr, foot.x, foot.y - 0.73 * rise);
  cairo_curve_to (cr, foot.x + 0.35 * size, foot.y - 0.7 * rise, foot.x + 0.65 * size,
                  foot.y - 0.45 * rise, foot.x + size, foot.y);
  cairo_line_to (cr, foot.x + 0.25 * size, foot.y + 1);
  cairo_rel_curve_to (cr, 0.1 * size, -0.3 * rise, 0, -0.55 * rise, -0.25 * size, -0.73 * rise);
  paint_color (cr, 0x5a4020, 0.3);
  cairo_fill (cr);
}

/* A group to each hex, so that a lone one is as plain as a range. */
static void
draw_heights (const Sheet *sheet, const Ground *ground, LookSet looks)
{
  static const struct
  {
    Point foot;
    double size;
  } group[] = { { { 7, 0 }, 36 }, { { -25, 22 }, 27 }, { { 20, 37 }, 27 } };

  if (sheet->scale < PEAKS_SCALE)
    return;
  SPAN_FOREACH (cell, sheet->hexes)
    {
      if (!(land_looks (sheet->land, cell) & looks))
        continue;

      Point centre = layout_cell_centre (sheet->land->grid, cell);
      Spot spot = { .dice = dice_at (land_hex (sheet->land, cell), 0, 50) };
      double mirror = rng_below (&spot.dice, 2) == 0 ? -1 : 1;

      for (gsize i = 0; i < G_N_ELEMENTS (group); i++)
        {
          double size = group[i].size * dice_between (&spot.dice, 0.8, 1.15);

          spot.point.x = centre.x + mirror * group[i].foot.x + dice_between (&spot.dice, -8, 8);
          spot.point.y = centre.y + group[i].foot.y + dice_between (&spot.dice, -6, 6);
          if (ground->motif == MOTIF_HILLS)
            {
              spot.point.y -= 6;
              draw_hill (sheet, &spot, 0.85 * size, ground->color);
            }
          else
            draw_peak (sheet, &spot, size, ground->color);
        }
    }
}

void
motif_draw (const Sheet *sheet, const Ground *ground, LookSet looks)
{
  static const struct
  {
    AddMark add;
    double pitch;
    guint32 ink;
    double strength;
  } signs[N_MOTIFS] = {
    [MOTIF_GRASS] = { add_grass, 36, 0x4f7030, 0.4 },
    [MOTIF_CROPS] = { add_furrows, 31, 0x7a6a28, 0.4 },
    [MOTIF_STIPPLE] = { mark_grain, 15, 0x30281c, 0.45 },
    [MOTIF_SAND] = { mark_dune, 30, 0xa07830, 0.6 },
    [MOTIF_PAVING] = { add_slab, 32, 0x404040, 0.25 },
    [MOTIF_MARSH] = { mark_tuft, 27, 0x24573f, 0.85 },
    [MOTIF_ICE] = { add_crevasse, 36, 0x5f8fbb, 0.5 },
    [MOTIF_VOID] = { add_star, 34, 0xffffff, 0.8 },
    [MOTIF_SHALLOWS] = { mark_grain, 21, 0x3f7f9f, 0.45 },
    [MOTIF_SEA] = { mark_wave, 58, 0xffffff, 0.4 },
  };
  Motif motif = ground->motif;

  if (motif == MOTIF_HILLS || motif == MOTIF_MOUNTAINS)
    draw_heights (sheet, ground, looks);
  else if (signs[motif].add != NULL)
    marks_draw (sheet,
                &(GroundMarks){ looks, signs[motif].pitch, signs[motif].add,
                                paint_mix (ground->color, signs[motif].ink, signs[motif].strength),
                                signs[motif].add == mark_grain ? 1.6 : 1.1, 1.45 });
  else if (sheet->detail > DETAIL_FLAT)
    draw_trees (sheet, ground, looks);
}
