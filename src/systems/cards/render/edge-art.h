/* Hexsides and cut roads, for those who draw outside the map's own picture. */
#pragma once

#include <cairo.h>

#include "systems/cards/scenario/card-scenario.h"

/* A stretch of @look on open ground, filling the rectangle from the origin. */
void edge_art_draw_sample (cairo_t *cr, EdgeLook look, double width, double height);
/* In map units, over the map: the road between the neighbours @a and @b is cut. It shows a blown
 * bridge, or a crater where there is no bridge. @scenario still has that step of the road. Where a
 * railway and a road share the step, it shows both as cut. */
void edge_art_draw_cut (cairo_t *cr, const Scenario *scenario, HexId a, HexId b);
