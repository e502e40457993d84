/* Ending the turn, with a question first if that would lose units for want of supplies. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

/* FALSE if the turn has not ended, at least yet. */
gboolean end_turn_try (HfConquestBoard *board);
