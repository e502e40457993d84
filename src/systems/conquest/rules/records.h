/* What the sides keep count of: their tallies, and the damage that they have dealt. Both follow
 * from reports, so a replay has them too. */
#pragma once

#include "systems/conquest/rules/conquest.h"

/* For each side, the damage that it can see on one unit. */
typedef struct
{
  int known_to[MAX_SIDES];
} KnownDamage;

/* Just before or just after what @report tells of. */
void records_note (Conquest *game, const Report *report);

KnownDamage records_damage (const Conquest *game, const Unit *unit);
/* @unit has moved: the sides that have not lost sight of it still know its @damage. */
void records_follow (Conquest *game, const Unit *unit, const KnownDamage *damage);

/* As a <tally> in the open element, unless there is nothing to count. */
void tally_write (const SideState *side_state, XmlWriter *writer);
void tally_read (SideState *side_state, xmlNode *parent);
