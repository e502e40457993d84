/* Moves and fights as they are played. The camera never follows them: what is off the screen takes
 * no time, and the log points to it. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

void conquest_effects_attach (HfConquestBoard *board);
int conquest_effects_duration (const Event *event, gboolean own);
/* Whether the counter of @hex is the one that is being drawn on its way. */
gboolean conquest_effects_is_moving (const HfConquestBoard *board, HexId hex);
