/* The pages of a battle to print and play: the map at the size of its counters, a counter sheet
 * and charts. */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"
#include "render/progress.h"

void print_game (cairo_t *cr, const Scenario *scenario, Progress *progress);
