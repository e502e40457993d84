/* Mutual Support deployment: a force sets up and enters as a formation, not unit by unit. */
#pragma once

#include "ai/cards/situation.h"
#include "base/rng.h"

/* Orders @actions, which place or enter one unit, so that the hexes that keep the force together
 * come first. None is removed. Returns how many of them terrain should choose among. */
int deploy_order (const CardState *state, Action *actions, int n, Rng *rng);

/* The next action of the deciding side's set-up. @scratch has room for Board.max_choices. */
Action
deploy_set_up (const Situation *situation, const CardState *state, Action *scratch, Rng *rng);
