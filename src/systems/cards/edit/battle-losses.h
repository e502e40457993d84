/* What else goes or changes when a part of a battle is deleted. Private to this folder. */
#pragma once

#include "editor/fields.h"

void
list_battle_losses (const Scenario *scenario, Subject subject, int index, GStrvBuilder *losses);
/* For the objective at @hex, however it comes to be lost. */
void list_objective_losses (const Scenario *scenario, HexId hex, GStrvBuilder *losses);
/* Says that @count hexsides of @type go, if there are any. */
void list_hexside_losses (const Scenario *scenario, int type, int count, GStrvBuilder *losses);
/* Adds the leaders and parts of events that are gone @after an edit, which kept every formation and
 * effect. */
void list_lost_references (const Scenario *before, const Scenario *after, GStrvBuilder *losses);
