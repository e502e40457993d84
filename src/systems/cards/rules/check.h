/* Whether an action is legal, and the sentence that says why not. It looks only at what the acting
 * side knows, so a view and the true state give the same answer. */
#pragma once

#include "systems/cards/rules/state.h"

gboolean check_action (const CardState *state, SideId side, CardAction action, GError **error);
