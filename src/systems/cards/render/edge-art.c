#include "systems/cards/render/edge-art.h"

#include "render/paint.h"

void
edge_art_draw_sample (cairo_t *cr, EdgeLook look, double width, double height)
{
  cairo_save (cr);
  paint_line_path (cr, (Point){ 0, height / 2 }, (Point){ width, height / 2 });
  paint_stroke (cr, look <= EDGE_STREAM ? 0x4f87a6 : 0x6f5b3c, 1, height / 4);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
edge_art_draw_cut (cairo_t *cr, const Scenario *scenario, HexId a, HexId b)
{
  const Grid *grid = &scenario->grid;

  cairo_save (cr);
  paint_circle_path (cr, point_mix (layout_centre (grid, a), layout_centre (grid, b), 0.5), 12);
  paint_fill (cr, 0x4a443c, 1);
  cairo_new_path (cr);
  cairo_restore (cr);
}
