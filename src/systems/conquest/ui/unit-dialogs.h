/* The commands that ask for a name, a number or a receiver first. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

void unit_dialogs_name_side (HfConquestBoard *board);
/* The rest are for the selected units. */
void unit_dialogs_name_unit (HfConquestBoard *board);
void unit_dialogs_name_group (HfConquestBoard *board);
void unit_dialogs_sentry (HfConquestBoard *board);
gboolean unit_dialogs_has_ally (const HfConquestBoard *board);
void unit_dialogs_give (HfConquestBoard *board);
void unit_dialogs_supply (HfConquestBoard *board);
