/* Private to this folder. */
#pragma once

#include "core/scenario/scenario.h"

/* Carries the roads over from the grid @old, whose cells are @shift further on in the scenario's.
 */
void roads_move (Scenario *scenario, const Grid *old, Cell shift);
