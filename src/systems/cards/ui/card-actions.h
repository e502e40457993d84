/* The "table" actions of a card game, for its buttons, menu items and keys. */
#pragma once

#include "systems/cards/ui/card-board.h"

/* Their states follow @board. */
GSimpleActionGroup *card_actions_new (HfCardBoard *board);
