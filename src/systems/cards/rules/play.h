/* Carries out actions: draws the cards, decides what happens, and records it as events. Nothing
 * here allocates unless it is given @events, an array of CardEvent. */
#pragma once

#include "systems/cards/rules/state.h"

/* Runs a state that needs a turn or a card on to the next decision. */
void play_on (CardState *state, GArray *events);
/* @action must be legal for @side: see check_action() and choices_list(). */
void play_action (CardState *state, SideId side, CardAction action, GArray *events);
