/* The attributes and children of a saved game's <state> element. */
#pragma once

#include "systems/cards/rules/state.h"

void state_write (const CardState *state, XmlWriter *writer);
/* @state comes from state_init(). FALSE if it reported a problem. */
gboolean state_read (CardState *state, xmlNode *element);

/* The same for the state of a view of @side, which has no seed and under fog lacks more. */
void state_write_known (const CardState *state, XmlWriter *writer);
gboolean state_read_known (CardState *state, SideId side, xmlNode *element);
