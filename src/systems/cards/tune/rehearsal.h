/* Compares two orders by playing each on for a few rounds with the same cards. Most of the noise is
 * then the same in both, and drops out. */
#pragma once

#include "systems/cards/ai/drill.h"
#include "systems/cards/ai/script.h"
#include "systems/cards/tune/luck.h"

/* Who plays a game of training. */
typedef struct
{
  SideId scripted; /* or SIDE_NONE; the learner plays any other */
  Script script;
  guint64 noise_seeds[CARD_SIDES]; /* as in Plan */
} Cast;

typedef struct Rehearsal Rehearsal;

/* Both must outlive it. */
Rehearsal *rehearsal_new (const Routes *routes, const Networks *networks);
void rehearsal_free (Rehearsal *rehearsal);
/* By how much the first of two @orders does better for its side, in chances of winning. @veteran
 * has weighed them in @state. */
float rehearsal_compare (Rehearsal *rehearsal,
                         const Cast *cast,
                         Veteran *veteran,
                         const CardState *state,
                         const Order *orders,
                         guint64 seed);
