/* Paths round sets of hexes. Each set is a flag for every hex of the grid. */
#pragma once

#include "render/layout.h"

/* Replaces the path with the border, @inset inside it. */
void region_edge_path (cairo_t *cr, const Grid *grid, const guint8 *inside, double inset);
/* The set of an array of HexId. The caller frees it. */
guint8 *region_from_hexes (const Grid *grid, const GArray *hexes);
