/* What else goes or changes when a part of a battle is deleted. Private to this folder. */
#pragma once

#include "editor/fields.h"

void
list_battle_losses (const Scenario *scenario, Subject subject, int index, GStrvBuilder *losses);
/* For the objective at @hex, however it comes to be lost. */
void list_objective_losses (const Scenario *scenario, HexId hex, GStrvBuilder *losses);
