#include "systems/cards/render/card-renderer.h"

#include "systems/cards/render/battle-art.h"
#include "systems/cards/render/pieces.h"
#include "systems/cards/render/print-game.h"

static void
draw_swatch (cairo_t *cr, const Scenario *scenario, int terrain, double size)
{
  battle_swatch_draw (cr, g_array_index (scenario->terrain_types, TerrainType, terrain).look, size);
}

static void
draw_picture (cairo_t *cr, MapArt *art, gboolean with_units, double pixels G_GNUC_UNUSED)
{
  map_art_draw (art, cr);
  pieces_draw_area_marks (cr, art->scenario);
  pieces_draw_objectives (cr, art->scenario);
  if (with_units)
    pieces_draw_units (cr, art->scenario);
}

const Renderer card_renderer = {
  .init_art = battle_art_init,
  .draw_map = battle_art_draw,
  .draw_swatch = draw_swatch,
  .draw_thumbnail_marks = pieces_draw_objectives,
  .draw_picture = draw_picture,
  .png_scale = 2,
  .png_longest = 4800,
  .print = print_game,
};
