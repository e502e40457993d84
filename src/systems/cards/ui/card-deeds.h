/* Notices what a learner does. */
#pragma once

#include "systems/cards/ui/card-board.h"
#include "systems/cards/ui/card-lessons.h"

/* Those that the selection, the pointer and the position show now. */
Deeds card_deeds_on_board (const HfCardBoard *board);
/* Those of the last of @events. */
Deeds card_deeds_in_event (const HfCardBoard *board, const GArray *events);
