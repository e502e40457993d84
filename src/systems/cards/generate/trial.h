/* Tries a skirmish out by letting the computer play it, and sets its target. */
#pragma once

#include "systems/cards/generate/sketch.h"

typedef enum
{
  VERDICT_FAIR,
  VERDICT_ATTACKER_WEAK, /* it would have to be given a target that is no victory */
  VERDICT_ATTACKER_STRONG,
  VERDICT_UNSOUND, /* no target divides the games, doing nothing wins, or it was cancelled */
} Verdict;

Verdict trial_run (Sketch *sketch, GCancellable *cancellable);
