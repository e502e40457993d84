/* A scenario's map with what stands on it, for export. Private to src/render. */
#pragma once

#include "render/map-art.h"

/* Draws what lies within the clip, in map units. On a surface that is not an image, a stretch of a
 * world that would be too much to hold as shapes is embedded as an image, with @pixels to a unit.
 */
void picture_draw (cairo_t *cr,
                   MapArt *art,
                   const Scenario *scenario,
                   gboolean with_units,
                   double pixels);
