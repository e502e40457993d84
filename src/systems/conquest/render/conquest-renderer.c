#include "systems/conquest/render/conquest-renderer.h"

#include "render/swatch.h"
#include "systems/conquest/render/picture.h"
#include "systems/conquest/render/print-atlas.h"
#include "systems/conquest/render/world-art.h"
#include "systems/conquest/scenario/world.h"

static void
init_art (MapArt *art, const guint8 *terrain, const guint8 *watched)
{
  Legend *legend = g_new0 (Legend, 1);

  legend_init (legend, art->scenario);
  world_land_init (&art->land, art->scenario, legend,
                   terrain != NULL ? terrain : art->scenario->terrain, watched);
  art->own = g_bytes_new_take (legend, sizeof *legend);
}

static const Legend *
legend_of (const MapArt *art)
{
  return g_bytes_get_data (art->own, NULL);
}

static void
draw_map (const MapArt *art, cairo_t *cr)
{
  world_draw (cr, &art->land, legend_of (art), art->scenario, art->places);
}

static cairo_surface_t *
overview (const MapArt *art, cairo_rectangle_t *area)
{
  *area = world_overview_area (art->land.grid);
  return world_overview_new (&art->land, legend_of (art));
}

static void
draw_swatch (cairo_t *cr, const Scenario *scenario, int terrain, double size)
{
  Legend legend;
  Swatch swatch;

  legend_init (&legend, scenario);
  swatch_begin (&swatch, cr, world_grid (1, 1), LOOKS (legend_ground (&legend, terrain)), size);
  world_draw_country (&swatch.sheet, &legend);
  swatch_end (&swatch);
}

const Renderer conquest_renderer = {
  .init_art = init_art,
  .draw_map = draw_map,
  .overview = overview,
  .draw_swatch = draw_swatch,
  .draw_picture = world_picture_draw,
  /* A world has many hexes, and may be long and thin. */
  .png_scale = 0.6,
  .png_longest = 12000,
  .print = print_atlas,
};
