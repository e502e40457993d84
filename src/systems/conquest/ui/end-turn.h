/* The question before a turn ends, if that would lose units for want of supplies. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

/* TRUE if the turn can end now. If units are in peril it asks instead, and acts on the answer. */
gboolean end_turn_check (HfConquestBoard *board);
