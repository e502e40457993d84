/* Who bears on which hex where units have ranges of their own: format 2. */
#pragma once

#include "systems/cards/ai/situation.h"

/* For situation_read(), once the friends and the foes are listed. */
void bearing_spread (Situation *situation);

/* The foes that one unit could bear on in this round. */
typedef struct
{
  int n;
  guint8 indices[CARD_MAX_UNITS];
} Nearby;

void bearing_find_nearby (const Situation *situation, UnitId unit, Nearby *nearby);
/* Of a friend that stood in @hex. */
Aim bearing_aim (const Situation *situation, UnitId unit, HexId hex, const Nearby *nearby);
