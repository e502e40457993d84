/* The selected unit's orders on the map, and the way and odds of what the pointer is over. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

void conquest_plans_attach (HfConquestBoard *board);
