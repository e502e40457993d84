/* What the selected unit can build or make of its hex, with the turns and costs. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

gboolean build_chooser_has_choices (const HfConquestBoard *board);
void build_chooser_fill (const HfConquestBoard *board, GtkPopover *popover);
