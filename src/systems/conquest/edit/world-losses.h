/* What else goes or changes when a part of a world is deleted. Private to this folder. */
#pragma once

#include "core/scenario/scenario.h"
#include "systems/conquest/scenario/period.h"

void list_type_losses (const Scenario *scenario, Axis axis, int type, GStrvBuilder *losses);
void list_side_losses (const Scenario *scenario, SideId side, GStrvBuilder *losses);
