#include "render/swatch.h"

#include "render/sheet.h"

void
swatch_draw (cairo_t *cr, Look look, double size)
{
  const Grid grid = { .width = 1, .height = 1 };
  LookSet looks = LOOKS (look);
  guint8 links = 0;
  Land land = { &grid, &looks, &links };
  Point centre = layout_centre (&grid, 0);
  Sheet sheet;

  cairo_save (cr);
  cairo_scale (cr, size / (2 * HEX_RADIUS), size / (2 * HEX_RADIUS));
  cairo_translate (cr, -centre.x, -centre.y);
  cairo_new_path (cr);
  layout_hex_path (cr, &grid, 0, 0);
  cairo_clip (cr);
  sheet_init (&sheet, &land, cr);
  sheet_draw_country (&sheet);
  sheet_clear (&sheet);
  layout_hex_path (cr, &grid, 0, 0);
  paint_stroke (cr, 0x4a4a2c, 0.7, 4);
  cairo_new_path (cr);
  cairo_restore (cr);
}
