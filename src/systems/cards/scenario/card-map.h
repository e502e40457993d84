/* A battle's hexsides, levels and bridges. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"

#define EDGE_NONE (-1)

/* The type of the side of @hex in @direction, as an index, or EDGE_NONE. The map's rim has none. */
int scenario_edge_at (const Scenario *scenario, HexId hex, Direction direction);
/* The same as the type itself, or NULL. */
const EdgeType *scenario_edge_type_at (const Scenario *scenario, HexId hex, Direction direction);
/* There has to be a hex in that direction. */
void scenario_set_edge (Scenario *scenario, HexId hex, Direction direction, int type);

int scenario_level_at (const Scenario *scenario, HexId hex);
void scenario_set_level (Scenario *scenario, HexId hex, int level);
gboolean scenario_has_levels (const Scenario *scenario);

/* Takes away every hexside and level, as has to be done when the grid changes. */
void scenario_clear_relief (Scenario *scenario);

/* For each hex, its sight_height(). The caller frees it. */
guint8 *scenario_sight_heights (const Scenario *scenario);
/* As scenario_road_links(), for only the roads that have bridges. */
guint8 *scenario_bridge_links (const Scenario *scenario);
/* Whether a step from @hex needs a bridge: the hexside or the next hex is closed to @unit_class. */
gboolean scenario_step_is_barred (const Scenario *scenario,
                                  UnitClass unit_class,
                                  HexId hex,
                                  Direction direction);
