/* The operations on a scenario of the card rules. What edit.h says holds for them too. */
#pragma once

#include "editor/edit.h"
#include "systems/cards/scenario/card-scenario.h"

/* Terrain types */

/* Of the first look that no type has yet. */
int edit_add_terrain (Scenario *scenario);
/* Its hexes take the first type that is left. The last type stays. */
void edit_remove_terrain (Scenario *scenario, int type);

/* Roads */

/* Joins two neighbouring cells. If one is off the map the road runs off the edge there. */
void edit_join_road (Scenario *scenario, Cell from, Cell to);
void edit_cut_road (Scenario *scenario, Cell from, Cell to);
void edit_clear_roads (Scenario *scenario, HexId hex);

/* Units and support */

/* Takes the strings of @unit, and gives it an id. One that is not fixed gets an area if it can. */
UnitId edit_add_unit (Scenario *scenario, CardUnit unit);
UnitId edit_duplicate_unit (Scenario *scenario, UnitId unit);
void edit_remove_unit (Scenario *scenario, UnitId unit);
/* Fixes a ground unit on the map. */
void edit_place_unit (Scenario *scenario, UnitId unit, HexId hex);
/* Sends a unit to the wing of @side, in an area that suits it if there is one. */
void edit_reserve_unit (Scenario *scenario, UnitId unit, SideId side);
/* Changes how a ground unit starts, and finds it a hex or an area to match. */
void edit_start_unit (Scenario *scenario, UnitId unit, StartKind start);
gboolean area_suits_unit (const Area *area, const CardUnit *unit);

int edit_add_domain (Scenario *scenario);
void edit_remove_domain (Scenario *scenario, int domain);

/* Areas and objectives */

/* Units of @side that have no area yet take this one, if it is for set-up or entry. */
int edit_add_area (Scenario *scenario, AreaKind kind, SideId side);
void edit_remove_area (Scenario *scenario, int area);
void edit_change_area (Scenario *scenario, int area, AreaKind kind, SideId side);
void edit_paint_area (Scenario *scenario, int area, Cell centre, int radius, gboolean inside);
/* The index of the objective at @hex, or -1. */
int objective_index (const Scenario *scenario, HexId hex);
/* Worth a point and held by the defender, unless there is one already. */
int edit_add_objective (Scenario *scenario, HexId hex);
void edit_remove_objective (Scenario *scenario, int objective);

/* The grid */

#define MAX_FIRST_HEX_NUMBER 999

/* Whether the map would still be of a size that the rules allow. */
gboolean margins_fit (const Grid *grid, Margins margins);
/* Everything keeps its place in the terrain, and its hex number where that can be. Roads run on to
 * the new edge. A unit whose hex is cut off goes to its wing. */
void edit_resize (Scenario *scenario, Margins margins);
/* A translated sentence for each thing that would be lost. The caller frees it. */
GStrv resize_losses (const Scenario *scenario, Margins margins);
/* Changes the hex numbers and nothing else. */
void edit_renumber (Scenario *scenario, int first_column, int first_row);
/* Shifts every other column by half a hex, and mends the roads that this breaks. */
void edit_stagger (Scenario *scenario, Stagger stagger);
/* Adds a translated sentence for each thing that this would change. */
void list_stagger_changes (const Scenario *scenario, Stagger stagger, GStrvBuilder *changes);
