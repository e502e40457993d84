/* Ground that covers the fields: sand, snow, marsh and water. */
#include "render/contour.h"
#include "systems/cards/render/layers.h"

static double
measure_patches (const Blend *blend, Point point, LookSet looks)
{
  return blend_share (blend, looks) *
         (0.5 + 0.5 * noise_at ((Point){ point.x / 2, point.y }, 15, 20));
}

static double
measure_drifts (const Blend *blend, Point point, LookSet looks)
{
  return blend_share (blend, looks) *
         (0.55 + 0.45 * noise_at ((Point){ point.x / 2, point.y }, 38, 21));
}

static void
draw_bare (const Sheet *sheet, Look look, guint32 color, guint32 shade)
{
  if (!(sheet->looks & LOOKS (look)))
    return;

  g_autoptr (Contours) edge = contours_new (sheet, LOOKS (look), NULL);
  g_autoptr (Contours) drifts = contours_new (sheet, LOOKS (look), measure_drifts);
  contours_fill (edge, 0.34, color, 0.5);
  contours_fill (edge, 0.46, color, 1);
  contours_fill (drifts, 0.6, shade, 0.17);
  marks_draw (sheet, &(GroundMarks){ LOOKS (look), 30, mark_dune, shade, 1, 1 });
}

static void
draw_marsh (const Sheet *sheet)
{
  if (!(sheet->looks & LOOKS (LOOK_MARSH)))
    return;

  g_autoptr (Contours) edge = contours_new (sheet, LOOKS (LOOK_MARSH), NULL);
  g_autoptr (Contours) pools = contours_new (sheet, LOOKS (LOOK_MARSH), measure_patches);
  contours_fill (edge, 0.32, 0xb7cca6, 0.5);
  contours_fill (edge, 0.45, 0xb4cba8, 1);
  if (sheet->detail > DETAIL_FLAT)
    {
      contours_fill (pools, 0.58, 0xa5cbd3, 1);
      paint_stroke (sheet->cr, 0x6f9f9f, 0.7, 0.7);
    }
  marks_draw (sheet, &(GroundMarks){ LOOKS (LOOK_MARSH), 19, mark_tuft, 0x3f6b52, 0.9, 1 });
}

void
ground_draw (const Sheet *sheet)
{
  draw_bare (sheet, LOOK_SAND, 0xf0dfae, 0xc9a766);
  if (sheet->detail == DETAIL_FULL)
    marks_draw (sheet, &(GroundMarks){ LOOKS (LOOK_SAND), 9, mark_grain, 0xc9a766, 1.1, 1 });
  draw_bare (sheet, LOOK_SNOW, 0xf6f8fa, 0xa9bfd6);
  draw_marsh (sheet);
}

void
water_draw (const Sheet *sheet)
{
  if (!(sheet->looks & LOOKS (LOOK_WATER)))
    return;

  g_autoptr (Contours) shore = contours_new (sheet, LOOKS (LOOK_WATER), NULL);
  contours_fill (shore, BEACH_SHARE, BEACH, 1);
  contours_fill (shore, SHORE_SHARE, SHALLOWS, 1);
  paint_stroke (sheet->cr, SHORE, 1, 1.3);
  contours_fill (shore, OPEN_WATER_SHARE, OPEN_WATER, 1);
  contours_fill (shore, DEEPS_SHARE, DEEPS, 1);
  marks_draw (sheet, &(GroundMarks){ LOOKS (LOOK_WATER), 30, mark_wave, 0xd9eef4, 1, 1 });
}
