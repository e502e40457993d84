/* A battle's map, as printed on a board. See Renderer. */
#pragma once

#include "render/renderer.h"

void battle_art_init (MapArt *art, const guint8 *terrain, const guint8 *watched);
void battle_art_draw (const MapArt *art, cairo_t *cr);
/* One hex of @look, @size across its corners, centred on the origin. */
void battle_swatch_draw (cairo_t *cr, Look look, double size);
