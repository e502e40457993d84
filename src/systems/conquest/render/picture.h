/* A world with what stands on it, for export. */
#pragma once

#include "render/renderer.h"

/* As a Renderer's draw_picture. The units are always shown. */
void world_picture_draw (cairo_t *cr, MapArt *art, gboolean with_units, double pixels);
