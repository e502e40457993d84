/* The parts of a printed battle. Each tells only of the rules that the scenario uses. */
#pragma once

#include "render/page.h"

/* Points to a map unit: it makes a counter 16 mm, or 5/8 inch, across. */
#define PRINT_SCALE 0.756

/* These two print whole pages. */
void print_counter_sheet (cairo_t *cr, const Scenario *scenario);
void print_turn_track (cairo_t *cr, const Scenario *scenario);
/* Over the map, in its units. */
void print_areas (cairo_t *cr, const Scenario *scenario);
