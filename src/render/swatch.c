#include "render/swatch.h"

void
swatch_begin (Swatch *swatch, cairo_t *cr, Grid grid, LookSet looks, double size)
{
  Point centre = layout_centre (&grid, 0);

  *swatch = (Swatch){ .grid = grid,
                      .looks = looks,
                      .land = { &swatch->grid, &swatch->looks, &swatch->links, NULL } };
  cairo_save (cr);
  cairo_scale (cr, size / (2 * HEX_RADIUS), size / (2 * HEX_RADIUS));
  cairo_translate (cr, -centre.x, -centre.y);
  cairo_new_path (cr);
  layout_hex_path (cr, &grid, 0, 0);
  cairo_clip (cr);
  sheet_init (&swatch->sheet, &swatch->land, cr);
}

void
swatch_end (Swatch *swatch)
{
  cairo_t *cr = swatch->sheet.cr;

  sheet_clear (&swatch->sheet);
  layout_hex_path (cr, &swatch->grid, 0, 0);
  paint_stroke (cr, 0x4a4a2c, 0.7, 4);
  cairo_new_path (cr);
  cairo_restore (cr);
}
