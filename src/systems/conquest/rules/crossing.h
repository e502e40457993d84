/* Taking troops over the sea: which ships can, where they load and where they land. It goes by what
 * the side knows, so orders and their previews ask the same questions. */
#pragma once

#include "systems/conquest/rules/travel-times.h"

typedef struct
{
  TravelTimes *march; /* for the troops to their goal, over known ground */
  TravelTimes *sail;  /* for the ship to a beach, and the troops on from there */
  int march_weight;
} Crossing;

/* Where troops can go aboard: open water beside their land, or a port. */
typedef struct
{
  HexId hex; /* HEX_NONE if there is no such place */
  int walk;  /* the time for them to get there */
  int sail;  /* the same for the ship */
  int total; /* until they are at their goal */
} Quay;

/* Whether a @ship can carry a @troop, and each can go where the other cannot. */
gboolean type_ferries (const WorldTables *tables, int ship, int troop);
gboolean type_is_ferry (const WorldTables *tables, int ship);
/* The ferry that holds most of a @troop, or TYPE_NONE. */
int type_best_ferry (const WorldTables *tables, int troop);
/* A ferry that holds over half as many of some troop as the best, unlike a warship with one berth.
 */
gboolean type_is_transport (const WorldTables *tables, int ship);
/* The first unit aboard that @ship ferries, or NULL. */
const Unit *ship_first_passenger (const SideState *side_state, const Unit *ship);
/* The ship that @unit is aboard and depends on to get ashore, or NULL. */
const Unit *unit_ferry (const SideState *side_state, const Unit *unit);
gboolean side_state_has_ferry (const SideState *side_state, int troop);
/* Whether it can hope to get to @goal without a ship, whoever stands in the way now. */
gboolean journey_is_possible (const SideState *side_state, const Unit *unit, HexId goal);
/* Whether @unit should look for a ship to get to @goal: it knows no way by land, and either has
 * none to hope for or its side has a ferry. */
gboolean crossing_is_needed (const SideState *side_state, const Unit *unit, HexId goal);
/* The unit's times to @goal by its own means. One that a ship could carry keeps to known ground. */
TravelTimes *journey_walk (const SideState *side_state, const Unit *unit, HexId goal);
/* As crossing_is_needed(), for a caller that has that @walk already. */
gboolean journey_needs_ship (const TravelTimes *walk, HexId goal);

/* @ship is the one of @ship_type that is sailing now, or NULL. If the player @pointed at the goal,
 * a beach near it is worth a longer sail. */
Crossing *crossing_new (const SideState *side_state,
                        int troop,
                        int ship_type,
                        const Unit *ship,
                        HexId goal,
                        gboolean pointed);
void crossing_free (Crossing *self);
/* The best hex for the troops to land on from @berth, which is itself for a port, or HEX_NONE. With
 * @free_only, one that nobody stands in the way on. */
HexId crossing_beach (const Crossing *self, HexId berth, gboolean free_only);
/* What landing from @berth would cost, to compare with the times of @sail. */
int crossing_landing_time (const Crossing *self, HexId berth);
/* @walk leads to the troops. @ship may be NULL, for one that will be there in time. */
Quay crossing_find_quay (const Crossing *self, const TravelTimes *walk, const Unit *ship);
/* The time for the troops of @walk to board a ship at @hex. */
int crossing_boarding_time (const TravelTimes *walk, HexId hex);

/* The likely course of a voyage or landing, for showing. */
typedef struct
{
  GArray *hexes; /* of HexId, from the unit's own to the goal */
  guint boards;  /* the index of the first at sea */
  guint lands;   /* and of the beach */
  int turns;     /* if a ship is there in time */
} Course;

/* For a troop that is to be fetched, or a ferry that is to land its own. NULL if there is none. */
Course *course_plan (const SideState *side_state, const Unit *unit, HexId goal);
void course_free (Course *course);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Crossing, crossing_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Course, course_free)
