/* Lists the legal actions of the deciding side from what that side knows, without allocating.
 * Each function returns how many it wrote to @actions, which has room for Board.max_choices. */
#pragma once

#include "rules/cards/state.h"

/* Passing, when it is legal, comes last. */
int choices_list (const CardState *state, CardAction *actions);
int choices_list_unit (const CardState *state, UnitId unit, CardAction *actions);
