/* The side's builders, with what each is making. */
#pragma once

#include "app/conquest/conquest-board.h"

void city_list_fill (const HfConquestBoard *board, GtkPopover *popover);
