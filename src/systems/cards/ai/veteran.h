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
  HexId *ends;        /* in format 2: where the march that each step begins would end */
  CardState *unmoved; /* the same: see veteran_weigh_onward() */
} Veteran;

/* @routes and @weights must outlive it. */
Veteran *veteran_new (const Routes *routes, const Weights *weights);
void veteran_free (Veteran *veteran);

/* Fills actions, values and ends with the ways on for the unit that moved last, and returns how
 * many, or 0 if it has no free step. The first raises the unit, which stands for stopping. The
 * situation is then that before it set out, so that it keeps to the plan that it set out with. */
int veteran_weigh_onward (Veteran *veteran, const CardState *state);
/* The same, but it returns the index of the best. */
int veteran_best_onward (Veteran *veteran, const CardState *state);

/* Fills actions, values and ends with what it would consider, and returns how many. Unless there is
 * only one, the situation is then that of @state. A march that should go on leaves only one. */
int veteran_weigh (Veteran *veteran, const CardState *state, Rng *rng);
CardAction veteran_choose (Veteran *veteran, const CardState *state, Rng *rng);
/* The same for a playout of format 1: it enters by priority alone, and so never allocates. */
CardAction veteran_choose_quickly (Veteran *veteran, const CardState *state, Rng *rng);

Player *veteran_player_new (Deployment deployment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Veteran, veteran_free)
