/* What a road's picture shares with that of a cut one. */
#pragma once

#include "render/curve.h"
#include "systems/cards/render/battle-land.h"

/* From the middle of a bridge over a hexside of @look to either end. */
double bridge_reach (EdgeLook look);
/* A bar across a road, where it can be followed no further. */
void road_block_draw (cairo_t *cr, Point at, Point heading);
