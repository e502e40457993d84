/* Woods and orchards. */
#include "render/contour.h"
#include "render/roads.h"
#include "systems/cards/render/courses.h"
#include "systems/cards/render/layers.h"

#define ORCHARD_PITCH 14.0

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

/* Fells those that would hide a river or the like. */
static void
clear_hexsides (const Sheet *sheet, GArray *trees, double verge)
{
  guint kept = 0;

  if (!(sheet->looks & LOOKS_SIDED))
    return;
  for (guint i = 0; i < trees->len; i++)
    if (!courses_are_near (sheet->land, g_array_index (trees, Spot, i).point, verge))
      g_array_index (trees, Spot, kept++) = g_array_index (trees, Spot, i);
  g_array_set_size (trees, kept);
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
      clear_hexsides (sheet, fruit, 6);
      trees_draw (sheet, fruit, LOOKS (LOOK_WOODS), 4.3, FRUIT_GREEN);
    }

  g_autoptr (GArray) trees =
      sheet_scatter (sheet, LOOKS (LOOK_WOODS), 0.56, pitch, ROAD_WIDTH / 2 + 0.62 * pitch);
  clear_hexsides (sheet, trees, 0.55 * pitch);
  trees_draw (sheet, trees, LOOKS (LOOK_WOODS), 0.68 * pitch, 0x508345);
}
