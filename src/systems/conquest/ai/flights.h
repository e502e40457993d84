/* Keeps the computer players' aircraft from running dry. An airfield can fall or fill up while they
 * are out, so in wartime they keep enough in hand to divert to another. */
#pragma once

#include "systems/conquest/ai/roles.h"
#include "systems/conquest/rules/conquest-view.h"

typedef struct Flights Flights;

/* Both must outlive it. */
Flights *flights_new (const WorldTables *tables, const Roles *roles);
void flights_free (Flights *flights);
/* To be called as each turn begins. */
void flights_forget (Flights *flights);
/* Whether @unit is a place where a flier of @type could land and refuel now. */
gboolean is_airfield (const SideState *side_state, const Unit *unit, int type);
/* The range, in steps, that a flier of @type must have left on @hex. */
int flights_reserve (Flights *flights, const ConquestView *view, int type, HexId hex);
/* @wish if the flier can afford it. Otherwise, or if @wish is COMMAND_END_TURN, its step towards an
 * airfield; or COMMAND_END_TURN if it has landed, or has no way to any. */
Command
flights_approve (Flights *flights, const ConquestView *view, const Unit *unit, Command wish);
