/* What scripted events have left in a state: which of them are over, the cuts and the weather. */
#pragma once

#include "systems/cards/rules/state.h"

/* As children of the open element, or of @parent. */
void script_state_write (const CardState *state, XmlWriter *writer);
void script_state_read (CardState *state, xmlNode *parent);
