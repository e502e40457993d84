/* What stands on the map before play begins, in map units. */
#pragma once

#include "render/layout.h"
#include "systems/cards/scenario/card-scenario.h"

gboolean pieces_unit_is_fixed (const Scenario *scenario, UnitId unit);

void pieces_draw_objectives (cairo_t *cr, const Scenario *scenario);
void pieces_draw_units (cairo_t *cr, const Scenario *scenario);
/* Exits and sources of supply, in the color of their side. */
void pieces_draw_area_marks (cairo_t *cr, const Scenario *scenario);
/* A point beyond the edge of the map that is nearest to @hex. */
Point pieces_way_out (const Grid *grid, HexId hex);
/* A tag on an area that has hexes, within the map's width. */
void pieces_draw_area_tag (cairo_t *cr,
                           const Scenario *scenario,
                           const Area *area,
                           const char *text,
                           double size,
                           guint32 color);
