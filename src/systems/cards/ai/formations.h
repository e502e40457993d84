/* What formations are worth to the side that decides: rule 12.2. */
#pragma once

#include "systems/cards/rules/state.h"

/* The most other units that a face card would activate as one formation with @unit. */
int formation_followers (const CardState *state, UnitId unit);
/* If @unit stood in @hex: 1 for its being in command, or for a leader how many it would command. */
int formation_cohesion (const CardState *state, UnitId unit, HexId hex);
