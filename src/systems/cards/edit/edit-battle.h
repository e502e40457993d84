/* The operations on a scenario of the card rules. What edit.h says holds for them too. */
#pragma once

#include "editor/edit.h"
#include "systems/cards/scenario/card-scenario.h"

/* Terrain types */

/* For ground that is new or cleared. */
int open_terrain (const Scenario *scenario);
/* Of the first look that no type has yet. */
int edit_add_terrain (Scenario *scenario);
/* Its hexes take the first type that is left. The last type stays. */
void edit_remove_terrain (Scenario *scenario, int type);

/* Hexsides */

/* The first type that has @look, or EDGE_NONE. */
int edge_type_with_look (const Scenario *scenario, EdgeLook look);
/* The typical one of @look. */
int edit_add_edge_type (Scenario *scenario, EdgeLook look);
/* Its hexsides go with it. */
void edit_remove_edge_type (Scenario *scenario, int type);
/* Gives the side between two hexes a type or EDGE_NONE. A road across it gets a bridge if it must.
 */
void edit_set_hexside (Scenario *scenario, HexId hex, Direction direction, int type);
int count_hexsides (const Scenario *scenario, int type);

/* Roads */

/* Joins two neighbouring cells, in place of a road of another look. If one is off the map the road
 * runs off the edge there. It bridges whatever is closed. */
void edit_join_road (Scenario *scenario, Cell from, Cell to, RoadLook look);
void edit_cut_road (Scenario *scenario, Cell from, Cell to);
void edit_clear_roads (Scenario *scenario, HexId hex);
void edit_remove_road (Scenario *scenario, int road);

/* A road's id, look and bridges, to be changed. */
RoadTraits *edit_road_traits (Scenario *scenario, int road);
/* One that an event cuts always has an id. */
void edit_rename_road (Scenario *scenario, int road, const char *text);

/* Classes */

void edit_name_class (Scenario *scenario, UnitClass unit_class, const char *name);
/* Like the last in every way. */
UnitClass edit_add_class (Scenario *scenario);
/* Its units join the first class that is left. */
void edit_remove_class (Scenario *scenario, UnitClass unit_class);

/* Formations */

int edit_add_formation (Scenario *scenario);
void edit_remove_formation (Scenario *scenario, int formation);
/* Moves a ground unit to @formation, which may be FORMATION_NONE. It leads one that has no leader.
 */
void edit_enlist_unit (Scenario *scenario, UnitId unit, int formation);
/* That of its leader, or else of its first unit, or SIDE_NONE. */
SideId formation_side (const Scenario *scenario, int formation);

/* Units and support */

/* Takes the strings of @unit, and gives it an id. One that is not fixed gets an area if it can. */
UnitId edit_add_unit (Scenario *scenario, CardUnit unit);
/* Adds a copy, whose label and name take the next number if its side has that label already. */
UnitId edit_add_unit_like (Scenario *scenario, const CardUnit *original);
UnitId edit_duplicate_unit (Scenario *scenario, UnitId unit);
void edit_remove_unit (Scenario *scenario, UnitId unit);
void edit_rename_unit (Scenario *scenario, UnitId unit, const char *text);
/* Fixes a ground unit on the map. */
void edit_place_unit (Scenario *scenario, UnitId unit, HexId hex);
/* It leaves its formation, unless it is of that side already. */
void edit_change_side (Scenario *scenario, UnitId unit, SideId side);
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
void edit_rename_area (Scenario *scenario, int area, const char *text);
/* An id that the editor gave it follows the name. */
void edit_name_area (Scenario *scenario, int area, const char *name);
void edit_change_area (Scenario *scenario, int area, AreaKind kind, SideId side);
void edit_paint_area (Scenario *scenario, int area, Cell centre, int radius, gboolean inside);
/* The index of the objective at @hex, or -1. */
int objective_index (const Scenario *scenario, HexId hex);
/* Worth a point and held by the defender, unless there is one already. */
int edit_add_objective (Scenario *scenario, HexId hex);
void edit_move_objective (Scenario *scenario, int objective, HexId hex);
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
