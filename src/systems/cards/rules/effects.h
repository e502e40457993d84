/* What each event does to the state. Playing and recalling both change it only through here, which
 * is why a game's events always lead back to its state. */
#pragma once

#include "systems/cards/rules/state.h"

void effect_apply (CardState *state, const CardEvent *event);
/* Whether effect_apply() would leave a sound state. It does not ask whether the event is legal. */
gboolean effect_can_follow (const CardState *state, const CardEvent *event);
/* Whether the two agree in all that effect_can_follow() looks at. */
gboolean effect_same_position (const CardState *a, const CardState *b);
