/* Compares a map that was put together from tiles with the same map drawn in one piece. */
#pragma once

#include <glib.h>

#include "render/map-art.h"

/* Behind the map. Nothing in a map is near it, so a seam that lets it through stands out. */
#define PROOF_BACKGROUND "#ff00ff"

/* A battle, or a generated world, which wraps. */
Scenario *map_proof_scenario (gboolean world);
/* A picture that is all background. The caller destroys it. */
cairo_surface_t *map_proof_blank (int width, int height);
/* How many pixels within @area of @picture are not those of @art, when it has @scale pixels to a
 * map unit, @density pixels to a window's unit, and its origin at the pixel @origin. */
int map_proof_count_wrong (cairo_surface_t *picture,
                           const cairo_rectangle_int_t *area,
                           MapArt *art,
                           double scale,
                           double density,
                           Point origin);
