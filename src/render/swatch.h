/* A sample of terrain, for a palette or a key. */
#pragma once

#include <cairo.h>

#include "scenario/scenario.h"

/* One hex of @look, @size across its corners, centred on the origin. */
void swatch_draw (cairo_t *cr, Look look, double size);
