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

/* Fills @actions, which has room for Board.max_choices, with the places that terrain should choose
 * among for the next unit of the deciding side's set-up, or with passing. Returns how many. */
int
deploy_list_places (Deployment deployment, const CardState *state, CardAction *actions, Rng *rng);
