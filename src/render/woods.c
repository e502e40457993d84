/* Woods and orchards. */
#include "render/contour.h"
#include "render/roads.h"

#define LOBES 7
#define FRUIT_GREEN 0x6c9a48
#define ORCHARD_PITCH 14.0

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
tree_draw (const Sheet *sheet, Spot tree, double size)
{
  cairo_new_path (sheet->cr);
  draw_shadow (sheet, tree.point, size);
  draw_tree (sheet, tree, size, FRUIT_GREEN);
}

static GArray *
plant_orchards (const Sheet *sheet)
{
  GArray *trees = g_array_new (FALSE, FALSE, sizeof (Spot));
  Span span = sheet_lattice (sheet, ORCHARD_PITCH, 2 * ORCHARD_PITCH);

  SPAN_FOREACH (cell, span)
    {
      /* Rows lean by a quarter, and step back a whole tree every fourth. */
      Spot tree = { { (cell.x + (cell.y & 3) / 4.0) * ORCHARD_PITCH, cell.y * ORCHARD_PITCH },
                    dice_at (cell.x, cell.y, 41) };

      if (sheet_may_show (sheet, tree.point, LOOKS (LOOK_ORCHARD)) &&
          land_share (sheet->land, tree.point, LOOKS (LOOK_ORCHARD)) > 0.58 &&
          !roads_are_near (sheet->land, tree.point, 9))
        g_array_append_val (trees, tree);
    }
  return trees;
}

void
wood_floors_draw (const Sheet *sheet)
{
  gboolean flat = sheet->detail == DETAIL_FLAT;

  if (sheet->looks & LOOKS (LOOK_ORCHARD))
    {
      g_autoptr (Contours) orchards = contours_new (sheet, LOOKS (LOOK_ORCHARD), NULL);
      contours_fill (orchards, 0.47, flat ? 0xa9c47a : 0xc6d896, 1);
      paint_stroke (sheet->cr, 0x84a058, 0.8, 1.2);
    }
  if (sheet->looks & LOOKS (LOOK_WOODS))
    {
      g_autoptr (Contours) woods = contours_new (sheet, LOOKS (LOOK_WOODS), NULL);
      contours_fill (woods, 0.46, 0x9ab56c, 0.6);
      contours_fill (woods, flat ? 0.48 : 0.58, flat ? 0x5f8a49 : 0x4b6e3e, 1);
    }
  cairo_new_path (sheet->cr);
}

void
woods_draw (const Sheet *sheet)
{
  double pitch = sheet->detail == DETAIL_FULL ? 12.5 : 17;

  if (sheet->detail == DETAIL_FLAT)
    return;
  if (sheet->looks & LOOKS (LOOK_ORCHARD))
    {
      g_autoptr (GArray) fruit = plant_orchards (sheet);
      trees_draw (sheet, fruit, LOOKS (LOOK_WOODS), 4.3, FRUIT_GREEN);
    }

  g_autoptr (GArray) trees =
      sheet_scatter (sheet, LOOKS (LOOK_WOODS), 0.56, pitch, ROAD_WIDTH / 2 + 0.62 * pitch);
  trees_draw (sheet, trees, LOOKS (LOOK_WOODS), 0.68 * pitch, 0x508345);
}
