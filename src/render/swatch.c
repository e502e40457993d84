#include "render/swatch.h"

#include "systems/conquest/render/world-art.h"
#include "systems/conquest/scenario/world.h"

/* @legend is NULL for a card scenario's looks. */
static void
draw_hex (cairo_t *cr, LookSet looks, const Legend *legend, double size)
{
  const Grid grid = legend != NULL ? world_grid (1, 1) : (Grid){ .width = 1, .height = 1 };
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
  if (legend != NULL)
    world_draw_country (&sheet, legend);
  else
    sheet_draw_country (&sheet);
  sheet_clear (&sheet);
  layout_hex_path (cr, &grid, 0, 0);
  paint_stroke (cr, 0x4a4a2c, 0.7, 4);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
swatch_draw (cairo_t *cr, Look look, double size)
{
  draw_hex (cr, LOOKS (look), NULL, size);
}

void
swatch_draw_terrain (cairo_t *cr, const Scenario *scenario, int terrain, double size)
{
  Legend legend;

  if (scenario->rules != RULES_CONQUEST)
    {
      swatch_draw (cr, g_array_index (scenario->terrain_types, TerrainType, terrain).look, size);
      return;
    }
  legend_init (&legend, scenario);
  draw_hex (cr, LOOKS (legend_ground (&legend, terrain)), &legend, size);
}
