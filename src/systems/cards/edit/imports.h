/* Finds in a battle what stands for the types of another, and adds those that it lacks. A type is
 * known by its name, or else by its id. Private to this folder. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"

/* Where there is no room for another, each takes the nearest that it has, and says so. */
int import_terrain (Scenario *scenario, const Scenario *source, int type, GStrvBuilder *losses);
int import_edge_type (Scenario *scenario, const Scenario *source, int type, GStrvBuilder *losses);
/* Call it before the others, so that they bring their values for the class. */
void import_class (Scenario *scenario, const Scenario *source, UnitClass unit_class);
/* Adds a copy of a fixed unit on @hex, with its formation. FALSE if there is no room. */
gboolean import_unit (Scenario *scenario, const Scenario *source, UnitId unit, HexId hex);
