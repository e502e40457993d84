/* The parts of the unit card that list other units: a carrier and its hold, a party, and groups. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

/* Each empties @box first, and hides it if there is nothing to show. @unit may be NULL. */
void unit_hold_fill (GtkFlowBox *box, const HfConquestBoard *board, const Unit *unit);
void unit_hold_fill_groups (GtkFlowBox *box, const HfConquestBoard *board);
/* What else would fit into a ship, or NULL for any other unit. The caller frees it. */
char *unit_hold_describe_room (const HfConquestBoard *board, const Unit *unit);
/* How many of each type are selected. The caller frees it. */
char *unit_hold_describe_party (const HfConquestBoard *board);
