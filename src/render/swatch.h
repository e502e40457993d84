/* A sample of terrain, for a palette or a key. */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"

/* One hex of @look, @size across its corners, centred on the origin. */
void swatch_draw (cairo_t *cr, Look look, double size);
/* The same for a terrain type of @scenario, under either rules. */
void swatch_draw_terrain (cairo_t *cr, const Scenario *scenario, int terrain, double size);
