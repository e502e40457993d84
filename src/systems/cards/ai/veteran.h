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
  Appraisal *appraisal;
  CardAction *actions;
  Order *orders;
  CardState *unmoved; /* see veteran_go_on() */
} Veteran;

/* @routes and @networks must outlive it. */
Veteran *veteran_new (const Routes *routes, const Networks *networks);
void veteran_free (Veteran *veteran);

/* Whether the unit that moved last should take a free step, which is then in @order. The appraisal
 * is that before it set out, so that it keeps to the plan that it set out with. */
gboolean veteran_go_on (Veteran *veteran, const CardState *state, Order *order);

/* Fills the orders with all else that it would consider, and returns how many. Unless the only one
 * is to pass, the appraisal is then that of @state. */
int veteran_weigh (Veteran *veteran, const CardState *state, Rng *rng);
/* Both of those. */
Order veteran_choose (Veteran *veteran, const CardState *state, Rng *rng);

Player *veteran_player_new (Deployment deployment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Veteran, veteran_free)
