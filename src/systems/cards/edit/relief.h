/* Hexsides and levels on a grid that changes. Private to this folder. */
#pragma once

#include "editor/resizing.h"

/* Each is given the scenario as it was @before its grid changed. */
void relief_move (Scenario *scenario, const Scenario *before, const MapShift *move);
void relief_shift_columns (Scenario *scenario, const Scenario *before);

/* Adds the hexsides and levels that @after, which is the scenario after @move, has lost. */
void list_relief_losses (const Scenario *scenario,
                         const Scenario *after,
                         const MapShift *move,
                         GStrvBuilder *losses);
