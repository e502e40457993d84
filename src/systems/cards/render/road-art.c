/* Roads and their bridges. */
#include "render/roads.h"
#include "systems/cards/render/layers.h"

#define CASING 0x6f5b3c
#define SURFACE 0xfbf2d6

/* Makes a path of the roads in the hexes that have one of @looks. */
static void
roads_path (const Sheet *sheet, LookSet looks)
{
  cairo_new_path (sheet->cr);
  SPAN_FOREACH (cell, sheet->hexes)
    {
      HexId hex = land_hex (sheet->land, cell);
      Curve curves[N_DIRECTIONS];
      int count = sheet->land->looks[hex] & looks ? roads_in_hex (sheet->land, hex, curves) : 0;

      for (int i = 0; i < count; i++)
        curve_path (sheet->cr, &curves[i]);
    }
}

static void
draw_bridges (const Sheet *sheet)
{
  cairo_t *cr = sheet->cr;

  roads_path (sheet, LOOKS (LOOK_WATER));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  paint_stroke (cr, 0x23465c, 0.22, ROAD_WIDTH + 11);
  paint_stroke (cr, 0x4a443c, 1, ROAD_WIDTH + 6);
  paint_stroke (cr, 0xc4bdb0, 1, ROAD_WIDTH + 3.6);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
}

void
roads_draw (const Sheet *sheet)
{
  cairo_t *cr = sheet->cr;

  if (sheet->detail > DETAIL_FLAT)
    draw_bridges (sheet);
  roads_path (sheet, G_MAXUINT16);
  if (sheet->detail == DETAIL_FLAT)
    paint_stroke (cr, 0x8d7248, 1, fmin (1.2 / sheet->scale, 20));
  else
    {
      if (sheet->detail == DETAIL_FULL)
        paint_stroke (cr, 0xe9e3ba, 0.55, ROAD_WIDTH + 4);
      paint_stroke (cr, CASING, 1, ROAD_WIDTH + (sheet->detail == DETAIL_FULL ? 0 : 1.5));
      paint_stroke (cr, SURFACE, 1, ROAD_WIDTH - 2.3);
    }
  cairo_new_path (cr);
}
