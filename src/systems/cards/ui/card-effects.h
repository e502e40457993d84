/* Moves, shots and card draws, animated. With reduced motion each is a still picture instead. */
#pragma once

#include "systems/cards/ui/card-board.h"

int card_effects_duration (const Event *shown, gboolean own);

void card_effects_attach (HfCardBoard *board);
/* Keeps the event being played in sight and its frames coming. */
void card_effects_follow (HfCardBoard *board);
/* The unit that is being drawn on its way, and so not in its hex; or UNIT_NONE. */
UnitId card_effects_moving_unit (const HfCardBoard *board);
