/* Fog of war in the card rules: section 8 of docs/card-rules.md, on top of core/rules/sensing.h. */
#pragma once

#include "systems/cards/rules/state.h"

/* The domains that @unit is in when it stands in @hex. */
DomainMask fog_domains (const Board *board, UnitId unit, HexId hex);
/* Fills @sensed, which has an entry for each hex, with what the units of @side sense. */
void fog_sense (const CardState *state, SideId side, DomainMask *sensed);
/* Whether @side would see some kind of enemy in one hex, without working out the whole map. */
gboolean fog_senses (const CardState *state, SideId side, HexId hex);

/* Brings what each side sees and remembers up to date. */
void fog_update (CardState *state);
/* Rule 8.3: called as the round of the deciding side ends. */
void fog_end_round (CardState *state);
/* Marks what the other side missed of an event that has just happened. */
void fog_veil_event (const CardState *state, CardEvent *event, gboolean was_exposed);
/* Whether @side sensed or saw anything after that it did not before. */
gboolean fog_revealed (const CardState *before, const CardState *after, SideId side);

/* Erases all that @side cannot know of the units. */
void fog_forget (CardState *state, SideId side);
/* The reverse: invents places for the units that @side cannot see. */
void fog_invent (CardState *state, SideId side, guint64 seed);
/* Whether @unit could be in @hex without being known to an enemy that has @sensed that much. */
gboolean fog_could_hide (const CardState *state, const DomainMask *sensed, UnitId unit, HexId hex);
/* Before fog_invent(), puts one unknown unit in @hex, or in its wing for HEX_NONE. */
void fog_suppose (CardState *state, UnitId unit, HexId hex);
