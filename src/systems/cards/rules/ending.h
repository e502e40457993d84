/* How a game ends: rules 6.3, 6.4 and 13.4. */
#pragma once

#include "systems/cards/rules/state.h"

void ending_declare (CardState *state, SideId winner, Ending ending, GArray *events);
/* Ends the game early, if it is still on and has come to that. */
void ending_check (CardState *state, GArray *events);
/* Pays for the turn that is over, and ends the game if that decides it or was the last. */
void ending_close_turn (CardState *state, GArray *events);
