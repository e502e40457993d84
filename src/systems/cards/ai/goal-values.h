/* What a side plays for, where both can score and in many ways. */
#pragma once

#include "systems/cards/ai/situation.h"

/* For situation_read(), once the foes are known: the stakes, the shortfall, what each goal and unit
 * is worth, and the marks of events. */
void goal_values_read (Situation *situation);
