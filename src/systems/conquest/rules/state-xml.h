/* A game's state as XML, and the parts of it that a view has too. */
#pragma once

#include "systems/conquest/rules/conquest.h"

/* The words that files use, in the order of OrderKind and ended by NULL. */
extern const char *const order_words[];

void conquest_write (const Conquest *game, XmlWriter *writer);
/* Replaces everything in @game. FALSE if it reported a problem. */
gboolean conquest_read (Conquest *game, xmlNode *element);

/* As attributes of the open element. The stances are left to the caller, but are read. */
void
public_state_write (const PublicState *public_state, const Scenario *scenario, XmlWriter *writer);
void public_state_read (PublicState *public_state, const Scenario *scenario, xmlNode *element);

/* As one <realm>. @truth is as for terrain_write(). @before is NULL, or an earlier state of the
 * side that the reader has too. A run of units that are the same in it, but for their names, is
 * then written as <kept from="N" units="COUNT"/>, where the first unit that it would write is 0. */
void side_state_write (const SideState *side_state,
                       const guint8 *truth,
                       const SideState *before,
                       XmlWriter *writer);
/* Into an empty state of @game, whose terrain has been read. */
void
side_state_read (Conquest *game, SideState *side_state, const SideState *before, xmlNode *parent);
