/* What all the computer players ask about their builders, and about units that have run dry. */
#pragma once

#include "systems/conquest/rules/abilities.h"

/* With start-up and research; 0 if the builder cannot make it, or never could pay for it. */
int time_to_build (const SideState *side_state, const Unit *builder, int type);
/* TYPE_NONE if it can build nothing. */
int quickest_product (const SideState *side_state, const Unit *builder);
/* It has begun a turn unable to move, as has all that it carries, and can be disbanded. */
gboolean is_derelict (const SideState *side_state, const Unit *unit);
