/* A button that lists the reinforcements to come, and is hidden while there are none. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

GtkWidget *schedule_button_new (HfConquestBoard *board);
