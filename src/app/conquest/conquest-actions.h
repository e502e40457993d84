/* The "table" actions of a conquest game. */
#pragma once

#include "app/conquest/conquest-board.h"

GSimpleActionGroup *conquest_actions_new (HfConquestBoard *board);
