/* The balance lab's two charts, in pixels, with lines and figures in the current source. */
#pragma once

#include "ai/balance.h"
#include "render/layout.h"

/* A bar split between the sides by their wins, with the interval of the split. */
void chart_shares (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario);
/* How often the attacker ended on each score, in the color of the side that this favors. */
void chart_scores (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario);
