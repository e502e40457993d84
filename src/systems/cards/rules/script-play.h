/* Tries a scenario's events, and carries out their effects: section 14. */
#pragma once

#include "systems/cards/rules/state.h"

/* What has just happened, as far as it can meet a trigger. */
typedef struct
{
  gboolean turn_began;
  gboolean moved; /* @unit did, to where it is now, */
  gboolean took;  /* and so took an objective */
  gboolean was_hit;
  UnitId unit;
} Cause;

/* Whether any event happened. */
gboolean script_play (CardState *state, Cause cause, GArray *events);
