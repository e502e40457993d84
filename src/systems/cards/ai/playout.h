/* Plays a draft, and then a few rounds with `veteran` on both sides, and says how it went. */
#pragma once

#include "systems/cards/ai/draft.h"
#include "systems/cards/ai/drill.h"
#include "systems/cards/ai/fates.h"
#include "systems/cards/ai/forecast.h"

/* Both are for the side that acted first. */
typedef struct
{
  int result; /* higher is better */
  int luck;   /* the damage that shots did, less what the odds promised: 0 on average */
} PlayoutResult;

/* Working space for one thread. */
typedef struct
{
  Veteran *veteran;
  CardState *state;
  Evidence evidence;
  Drill drill;
  Fates fates;
  gint64 limit; /* of its veteran's work, at which a playout is cut short */
} Playout;

/* @start hides nothing, and @draft is for the side that decides in it. */
PlayoutResult playout_run (Playout *playout, const CardState *start, const Draft *draft, Rng rng);
