/* Plays a draft, and then a few rounds with `veteran` on both sides, and says how it went. */
#pragma once

#include "systems/cards/ai/draft.h"
#include "systems/cards/ai/drill.h"
#include "systems/cards/ai/forecast.h"
#include "systems/cards/ai/shot-luck.h"

/* Working space for one thread. */
typedef struct
{
  Veteran *veteran;
  CardState *state;
  CardState *other; /* for what a shot might do */
  Evidence evidence;
  Drill drill;
  ShotLuck shot_luck;
  gint64 limit; /* of its veteran's work, at which a playout is cut short */
} Playout;

/* @start hides nothing, and @draft is for the side that decides in it. The result is higher
 * the better it went for that side, and leaves out the luck of the shots. */
int playout_run (Playout *playout, const CardState *start, const Draft *draft, Rng rng);
