/* Tries a skirmish out by letting the computer play it, and sets its target. */
#pragma once

#include "systems/cards/generate/sketch.h"

typedef enum
{
  TRIAL_FAIR,
  TRIAL_ATTACKER_WEAK, /* it would have to be given a target that is no victory */
  TRIAL_ATTACKER_STRONG,
  TRIAL_UNSOUND, /* no target divides the games, doing nothing wins, or it was cancelled */
} TrialResult;

TrialResult trial_run (Sketch *sketch, GCancellable *cancellable);
