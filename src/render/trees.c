#include "render/sheet.h"

#define LOBES 7

/* A cloud of lobes. */
static void
crown_path (const Sheet *sheet, Point centre, double radius, double turn)
{
  cairo_t *cr = sheet->cr;
  const double step = 2 * G_PI / LOBES;

  Point start = point_add (centre, point_polar (0.84 * radius, turn));
  cairo_move_to (cr, start.x, start.y);
  for (int i = 0; i < LOBES; i++)
    {
      double angle = turn + i * step;
      double bulge = radius * (1.14 + 0.09 * sin (turn * 9 + i * 2.4));
      Point first = point_add (centre, point_polar (bulge, angle + 0.15 * step));
      Point second = point_add (centre, point_polar (bulge, angle + 0.85 * step));
      Point end = point_add (centre, point_polar (0.84 * radius, angle + step));

      cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
    }
}

static void
fill_crown (const Sheet *sheet, Point centre, double radius, double turn, guint32 color)
{
  paint_color (sheet->cr, color, 1);
  if (radius * sheet->scale < 6)
    sheet_fill_disc (sheet, centre, radius);
  else
    {
      crown_path (sheet, centre, radius, turn);
      cairo_fill (sheet->cr);
    }
}

static void
draw_tree (const Sheet *sheet, Spot tree, double size, guint32 leaf)
{
  double radius = size * dice_between (&tree.dice, 0.8, 1.2);
  double turn = dice_between (&tree.dice, 0, G_PI);
  guint32 green = paint_mix (leaf, 0x98b062,
                             dice_between (&tree.dice, 0, 0.4) +
                                 0.15 * (1 + land_noise (sheet->land, tree.point, 50, 40)));

  if (radius * sheet->scale > 3)
    fill_crown (sheet, tree.point, radius, turn, paint_mix (green, 0x1d3a1f, 0.45));
  fill_crown (sheet, point_add (tree.point, point_scale ((Point){ -0.1, -0.13 }, radius)),
              0.82 * radius, turn, green);
  if (sheet->detail == DETAIL_FULL)
    fill_crown (sheet, point_add (tree.point, point_scale ((Point){ -0.26, -0.3 }, radius)),
                0.42 * radius, turn + 1, paint_mix (green, 0xd3e28c, 0.34));
}

static void
draw_shadow (const Sheet *sheet, Point point, double size)
{
  paint_color (sheet->cr, 0x22331a, 0.24);
  sheet_fill_disc (sheet, point_add (point, point_scale ((Point){ 0.34, 0.42 }, size)), size);
}

void
trees_draw (const Sheet *sheet, const GArray *trees, LookSet looks, double size, guint32 leaf)
{
  /* Deep in a wood the floor is dark already. */
  for (guint i = 0; i < trees->len; i++)
    if (land_share (sheet->land, g_array_index (trees, Spot, i).point, looks) < 0.85)
      draw_shadow (sheet, g_array_index (trees, Spot, i).point, size);
  for (guint i = 0; i < trees->len; i++)
    draw_tree (sheet, g_array_index (trees, Spot, i), size, leaf);
}

void
tree_draw (const Sheet *sheet, Spot tree, double size, guint32 leaf)
{
  cairo_new_path (sheet->cr);
  draw_shadow (sheet, tree.point, size);
  draw_tree (sheet, tree, size, leaf);
}
