/* Levels, as a contour between each and the next, with tints and slopes lit from the north-west. */
#include "render/contour.h"
#include "systems/cards/render/battle-land.h"
#include "systems/cards/render/layers.h"

#define CONTOUR_BROWN 0x7d5226

static double
measure_level (const Blend *blend, Point point G_GNUC_UNUSED, LookSet looks G_GNUC_UNUSED)
{
  double level = 0;

  for (int i = 0; i < 3; i++)
    level += (double) blend->weights[i] * looks_level (blend->looks[i]);
  return level;
}

static double
contour_width (const Sheet *sheet)
{
  return fmax (1.5, 0.9 / sheet->scale);
}

/* Each layer covers what is steeper than the last. */
static void
shade_slopes (const Sheet *sheet,
              const Contours *heights,
              Point facing,
              guint32 color,
              double alpha)
{
  static const double steepness[] = { 0.003, 0.008, 0.013, 0.019, 0.032, 0.05 };
  g_autoptr (Contours) slopes = contours_new_slope (heights, facing);
  int stride = sheet->detail == DETAIL_FULL ? 1 : 2;

  for (gsize i = 0; i < G_N_ELEMENTS (steepness); i += stride)
    contours_fill (slopes, steepness[i], color, alpha * stride);
}

void
levels_draw (const Sheet *sheet)
{
  int highest = looks_level (sheet->looks);
  cairo_t *cr = sheet->cr;

  if (highest == 0)
    return;

  g_autoptr (Contours) heights = contours_new (sheet, LEVEL_LOOKS, measure_level);
  for (int level = 1; level <= highest; level++)
    {
      contours_fill (heights, level - 0.5, level <= 3 ? 0xd2a45c : 0xa8744a,
                     level <= 3 ? 0.23 : 0.15);
      if (sheet->detail == DETAIL_FLAT)
        paint_stroke (cr, CONTOUR_BROWN, 0.5, fmin (0.7 / sheet->scale, 8));
    }
  if (sheet->detail > DETAIL_FLAT)
    {
      shade_slopes (sheet, heights, (Point){ 0.6, 0.8 }, 0x3d2c14, 0.055);
      shade_slopes (sheet, heights, (Point){ -0.6, -0.8 }, 0xfffdf0, 0.085);
    }
  for (int level = 1; level <= highest && sheet->detail > DETAIL_FLAT; level++)
    {
      contours_path (heights, level - 0.5, (Point){ 0, 0 });
      paint_stroke (cr, CONTOUR_BROWN, 0.85, contour_width (sheet));
      for (int side = -1; side <= 1 && sheet->detail == DETAIL_FULL; side += 2)
        {
          contours_path (heights, level - 0.5 + side / 3.0, (Point){ 0, 0 });
          paint_stroke (cr, CONTOUR_BROWN, 0.4, 0.7);
        }
    }
  cairo_new_path (cr);
}

/* Prints the contours again over the @looks that have hidden them. */
static void
draw_contours_over (const Sheet *sheet, LookSet looks, guint32 color, double alpha)
{
  int highest = looks_level (sheet->looks);
  cairo_t *cr = sheet->cr;

  if (highest == 0 || !(sheet->looks & looks) || sheet->detail == DETAIL_FLAT)
    return;

  g_autoptr (Contours) heights = contours_new (sheet, LEVEL_LOOKS, measure_level);
  g_autoptr (Contours) hidden = contours_new (sheet, looks, NULL);
  cairo_save (cr);
  contours_path (hidden, 0.45, (Point){ 0, 0 });
  cairo_clip (cr);
  for (int level = 1; level <= highest; level++)
    {
      contours_path (heights, level - 0.5, (Point){ 0, 0 });
      paint_stroke (cr, color, alpha, contour_width (sheet));
    }
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
yard_contours_draw (const Sheet *sheet)
{
  draw_contours_over (sheet, LOOKS (LOOK_ORCHARD) | SETTLED_LOOKS, CONTOUR_BROWN, 0.75);
}

void
wood_contours_draw (const Sheet *sheet)
{
  draw_contours_over (sheet, LOOKS (LOOK_WOODS), 0xf3dfa6, 0.7);
}
