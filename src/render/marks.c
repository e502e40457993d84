/* The signs of a printed map for kinds of ground. */
#include "render/sheet.h"

void
marks_draw (const Sheet *sheet, const GroundMarks *marks)
{
  cairo_new_path (sheet->cr);
  if (sheet->detail == DETAIL_FLAT)
    return;

  g_autoptr (GArray) spots = sheet_scatter (sheet, marks->looks, 0.72, marks->pitch, 0);
  cairo_save (sheet->cr);
  cairo_scale (sheet->cr, marks->size, marks->size);
  for (guint i = 0; i < spots->len; i++)
    {
      Spot *spot = &g_array_index (spots, Spot, i);

      spot->point = point_scale (spot->point, 1 / marks->size);
      marks->add (sheet->cr, spot);
    }
  paint_stroke (sheet->cr, marks->color, 0.8, marks->width);
  cairo_restore (sheet->cr);
  cairo_new_path (sheet->cr);
}

void
mark_dune (cairo_t *cr, Spot *spot)
{
  double length = dice_between (&spot->dice, 7, 15);

  if (rng_below (&spot->dice, 3) == 0)
    return;
  cairo_move_to (cr, spot->point.x - length, spot->point.y + 2);
  cairo_rel_curve_to (cr, length * 0.7, 0, length, -8, 2 * length, -2);
}

void
mark_grain (cairo_t *cr, Spot *spot)
{
  paint_line_path (cr, spot->point, point_add (spot->point, (Point){ 0.2, 0 }));
}

void
mark_tuft (cairo_t *cr, Spot *spot)
{
  double height = dice_between (&spot->dice, 4.5, 6.5);

  paint_line_path (cr, point_add (spot->point, (Point){ -6, 0 }),
                   point_add (spot->point, (Point){ 6, 0 }));
  for (int i = -2; i <= 2; i++)
    {
      cairo_move_to (cr, spot->point.x + 1.5 * i, spot->point.y - 1);
      cairo_rel_line_to (cr, 0.9 * i, 1.2 * ABS (i) - height);
    }
}

void
mark_wave (cairo_t *cr, Spot *spot)
{
  if (rng_below (&spot->dice, 3) == 0)
    return;
  cairo_move_to (cr, spot->point.x - 7, spot->point.y);
  for (int i = 0; i < 2; i++)
    cairo_rel_curve_to (cr, 2, 2.4, 5, 2.4, 7, 0);
}
