/* Plays a position on for a few rounds, with `veteran` on both sides, and says how it went. */
#pragma once

#include "systems/cards/ai/drill.h"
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
} Playout;

/* @start hides nothing, and @action is legal in it. It allocates nothing. */
PlayoutResult playout_run (Playout *playout, const CardState *start, CardAction action, Rng rng);
