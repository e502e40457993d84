/* The balance lab's charts, in pixels, with lines and figures in the current source. */
#pragma once

#include "core/ai/balance.h"
#include "render/layout.h"

/* A bar split between the sides by their wins, with the interval of the split; or where the wins
 * do not split in two, a bar and an interval for each side. */
int chart_shares_height (const Balance *balance, const Scenario *scenario);
void chart_shares (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario);
/* How often the attacker ended on each score, in the color of the side that this favors. */
void chart_scores (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario);
/* How many turns the games of a world took. */
void chart_lengths (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario);
