/* `veteran` as a function of a state, so that `general` can run it in playouts. */
#pragma once

#include "base/rng.h"
#include "core/ai/player.h"
#include "systems/cards/ai/deploy.h"
#include "systems/cards/ai/priority.h"

/* Working space for one thread. */
typedef struct
{
  Deployment deployment;
  Situation *situation;
  CardAction *actions;
  int *values;
} Veteran;

/* @routes and @weights must outlive it. */
Veteran *veteran_new (const Routes *routes, const Weights *weights);
void veteran_free (Veteran *veteran);

/* Fills actions and values with what it would consider, and returns how many. Unless there is
 * only one, the situation is then that of @state. */
int veteran_weigh (Veteran *veteran, const CardState *state, Rng *rng);
CardAction veteran_choose (Veteran *veteran, const CardState *state, Rng *rng);
/* The same for a playout: it enters by priority alone, and so never allocates. */
CardAction veteran_choose_quickly (Veteran *veteran, const CardState *state, Rng *rng);

Player *veteran_player_new (Deployment deployment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Veteran, veteran_free)
