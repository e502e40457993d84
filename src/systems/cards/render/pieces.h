/* What stands on the map before play begins, in map units. */
#pragma once

#include "core/scenario/scenario.h"
#include "render/layout.h"

gboolean pieces_unit_is_fixed (const Scenario *scenario, UnitId unit);

void pieces_draw_objectives (cairo_t *cr, const Scenario *scenario);
void pieces_draw_units (cairo_t *cr, const Scenario *scenario);
