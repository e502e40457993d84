/* Everywhere that a unit can go in this round, and the cheapest way there. */
#pragma once

#include "systems/cards/rules/state.h"

/* An array of WayStep, in which each comes after the one before it. Cheapest means the fewest
 * points, then no waiver, then the least of the allowance, and then the most road. Enemies that are
 * not seen do not count.
 */
GArray *ways_find (const CardState *state, UnitId unit);
