/* The "table" actions of a conquest game. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

GSimpleActionGroup *conquest_actions_new (HfConquestBoard *board);
