/* The side's builders, with what each is making. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

void city_list_fill (const HfConquestBoard *board, GtkPopover *popover);
