/* What a table needs for the rules of format 2. */
#pragma once

#include "rules/table.h"
#include "systems/cards/scenario/card-map.h"

/* Before the start. Results may be changed until the next one is added. */
CardScenario *cards_of (const Table *table);
TerrainEffects *terrain_of (const Table *table, char letter);
/* A new type on hexsides such as "1503/1603 1504/1604". A river is closed to both classes. */
EdgeType *add_edges (Table *table, const char *id, const char *hexsides);
EdgeType *add_river (Table *table, const char *hexsides);
/* The one road, along row 03, which becomes "highway". */
RoadTraits *highway (const Table *table);
void set_level (Table *table, const char *hex, int level);
void add_area (Table *table, const char *id, AreaKind kind, SideId side, const char *hexes);
int add_formation (Table *table, const char *leader, int command);
Objective *objective_at (const Table *table, const char *hex);
/* As the children of <events>, once all that they name is there. */
void add_events (Table *table, const char *xml);

/* Ends the turn as play does, with all that follows from it. */
void end_turn (Table *table);
/* Whether undo would stop at this order. */
gboolean order_reveals (Table *table, const char *text);
ShotReport shot_of (const Table *table, const char *unit, const char *target);
/* The cheapest way of @unit to @hex; it has no steps if there is none. */
WayStep way_to (const Table *table, const char *unit, const char *hex);
