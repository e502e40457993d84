/* Hills and mountains, as tinted contours lit from the north-west. */
#include "render/contour.h"
#include "systems/cards/render/layers.h"

typedef struct
{
  double height;
  guint32 color;
} HeightBand;

static double
measure_height (const Blend *blend, Point point, LookSet looks)
{
  double share = blend_share (blend, looks);
  double mountain = blend_share (blend, LOOKS (LOOK_MOUNTAIN));
  double summit = 0;

  /* Each hex has a top of its own, with saddles between neighbours. */
  for (int i = 0; i < 3; i++)
    if (blend->looks[i] & looks)
      summit += pow ((double) blend->weights[i], 6);

  double rise = 0.2 * summit + 0.13 * noise_at (point, 44, 30) + 0.04 * noise_at (point, 17, 31);
  double crags =
      0.8 - 0.62 * fabs (noise_at (point, 36, 32)) - 0.12 * fabs (noise_at (point, 15, 33));
  return share + share * share * rise + mountain * mountain * crags;
}

static void
draw_level (const Sheet *sheet, const Contours *contours, const HeightBand *level, gboolean is_foot)
{
  cairo_t *cr = sheet->cr;

  if (sheet->scale > 0.4)
    {
      contours_path (contours, level->height, (Point){ 1.7, 2.1 });
      paint_fill (cr, 0x5a4020, is_foot ? 0.16 : 0.2);
    }
  if (sheet->detail == DETAIL_FULL && !is_foot)
    {
      contours_path (contours, level->height, (Point){ -1, -1.2 });
      paint_fill (cr, 0xfffbe6, 0.4);
    }
  contours_fill (contours, level->height, level->color, 1);
  if (sheet->detail > DETAIL_FLAT)
    paint_stroke (cr, 0x8a6434, 0.62, is_foot ? 0.9 : 0.65);
}

void
relief_draw (const Sheet *sheet)
{
  static const HeightBand levels[] = {
    { 0.47, 0xdfd4a0 }, { 0.64, 0xdbc88f }, { 0.79, 0xd5ba7e }, { 0.94, 0xceac70 },
    { 1.07, 0xc59d63 }, { 1.19, 0xb98f5a }, { 1.36, 0xa58a6b }, { 1.52, 0x9c9084 },
    { 1.68, 0xbdb8b2 }, { 1.82, 0xf2f1ee },
  };
  int count = sheet->looks & LOOKS (LOOK_MOUNTAIN) ? G_N_ELEMENTS (levels) : 7;

  if (!(sheet->looks & HIGH_LOOKS))
    return;

  g_autoptr (Contours) contours = contours_new (sheet, HIGH_LOOKS, measure_height);
  for (int i = 0; i < count; i += sheet->detail == DETAIL_FLAT ? 2 : 1)
    draw_level (sheet, contours, &levels[i], i == 0);
  cairo_new_path (sheet->cr);
}
