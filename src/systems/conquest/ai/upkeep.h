/* What all the computer players ask about their builders, and about units that have run dry. */
#pragma once

#include "systems/conquest/rules/abilities.h"

/* With start-up and research; 0 if the builder cannot make it, or never could pay for it. */
int time_to_build (const SideState *side_state, const Unit *builder, int type);
/* TYPE_NONE if it can build nothing. */
int quickest_product (const SideState *side_state, const Unit *builder);
/* It has begun a turn unable to move, as has all that it carries, and can be disbanded. */
gboolean is_derelict (const SideState *side_state, const Unit *unit);
/* What a turn at full speed takes of the ferry's @resource, with its passengers living off it. 0 if
 * the ferry itself needs none. */
gint64 loaded_use (const SideState *side_state, const Unit *ferry, int resource);
/* Whether @town has next to nothing left of something that @type needs. */
gboolean is_drained (const SideState *side_state, const Unit *town, int type);

/* Once in eight turns a unit stops waiting for supplies or repairs, which may never come. */
static inline gboolean
has_patience (int turn)
{
  return turn % 8 != 0;
}
