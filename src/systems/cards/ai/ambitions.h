/* What a side plays for in format 2, where both can score and in many ways. */
#pragma once

#include "systems/cards/ai/situation.h"

/* For situation_read(), once the foes are known: the stakes, the shortfall, what each goal and unit
 * is worth, and the marks of events. */
void ambitions_weigh (Situation *situation);
/* Then, once it knows whether it is winning: the goals that are no objective or exit. */
void ambitions_set_goals (Situation *situation);

/* How far @unit in @hex is from the enemy that is most worth going after. */
int ambitions_hunt_distance (const Situation *situation, UnitId unit, HexId hex);
