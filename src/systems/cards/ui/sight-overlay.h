/* Shows on the map, and says in words, what can be seen from a hex. */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"

/* Shades and hatches the hexes that cannot be seen from @from, and rings those within @range. */
void sight_overlay_draw_field (cairo_t *cr, const Scenario *scenario, HexId from, int range);
/* The line to @to, with the hex that blocks it and any hexside that it runs along. */
void sight_overlay_draw_line (cairo_t *cr, const Scenario *scenario, HexId from, HexId to);
/* Why that line is clear or blocked, and how the hexside mode decided. The caller frees it. */
char *sight_overlay_describe (const Scenario *scenario, HexId from, HexId to);
