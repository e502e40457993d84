/* What the map says besides the units: names, what each town builds, and where units are going. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

void map_notes_attach (HfConquestBoard *board);
