/* Mutual Support deployment: a force sets up and enters as a formation, not unit by unit. */
#pragma once

#include "base/rng.h"
#include "systems/cards/ai/situation.h"

typedef enum
{
  DEPLOY_TOGETHER,
  DEPLOY_INDEPENDENTLY, /* the order is only shuffled: for measuring what formations are worth */
} Deployment;

/* Orders @actions, which place or enter one unit, so that the hexes that keep the force together
 * come first. None is removed. Returns how many of them terrain should choose among. */
int
deploy_order (Deployment deployment, const CardState *state, CardAction *actions, int n, Rng *rng);

/* The next action of the deciding side's set-up. @scratch has room for Board.max_choices. */
CardAction deploy_set_up (Deployment deployment,
                          const Situation *situation,
                          const CardState *state,
                          CardAction *scratch,
                          Rng *rng);
