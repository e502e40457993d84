/* The other sides, how they stand with the player's, and buttons to change that. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

void side_list_fill (const HfConquestBoard *board, GtkPopover *popover);
/* A counter that stands for @side. */
Counter side_list_emblem (const Scenario *scenario, SideId side);
/* In favour of the first ally that is still in the game, if there is one. */
Action side_list_resignation (const View *view);
