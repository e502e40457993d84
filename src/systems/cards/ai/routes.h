/* How far each hex is from the places that matter, by the cheapest way. Any thread may read it
 * between updates.
 *
 * A distance is in points of allowance. A step counts for no more than a unit's whole allowance,
 * since its first in a round is allowed whatever it costs. */
#pragma once

#include "systems/cards/rules/state.h"

/* Where there is no way at all. */
#define ROUTE_NONE 999
#define GOAL_NONE (-1)

/* What units that go the same ways have in common. */
typedef struct
{
  SideId side;
  UnitClass unit_class;
  int move;
  guint8 *arrivals;  /* [hex * N_DIRECTIONS + direction]: the cost of coming from that neighbour */
  gint16 *distances; /* [hex * n_goals + goal] */
} Gait;

typedef struct
{
  Board *board;
  int n_goals; /* the objectives in their order, the nearest exit, and in format 2 the nearest area
                  in which an event would reward the side */
  int n_gaits;
  Gait gaits[2 * CARD_MAX_UNITS];
  guint8 gait_of[CARD_MAX_UNITS];
  guint8 attacking_gait_of[CARD_MAX_UNITS]; /* that it would have as one of the attacker's */
  /* Not distances, but as fixed as they are, and wanted wherever they are. */
  int scale;                   /* as from stakes_scale() */
  int full_powers[CARD_SIDES]; /* the sum of unit_power() at full strength */

  /* What the distances were measured for. */
  int revision; /* counts the changes */
  int n_cuts;
  Cut cuts[SCRIPT_MAX_CUTS];
  EventMask areas[CARD_SIDES]; /* as from stakes_of_areas() */
} Routes;

/* For the map as it is at the start. */
Routes *routes_new (const Board *board);
void routes_free (Routes *routes);
/* Measures again if an event has cut a road, or has changed which areas matter. */
void routes_update (Routes *routes, const CardState *state);

/* Lowers each of @distances, which has one for each hex, to that of the cheapest way to a hex that
 * has a lower one. */
void routes_spread (const Routes *routes, const Gait *gait, gint16 *distances);

static inline const Gait *
routes_gait (const Routes *routes, UnitId unit)
{
  return &routes->gaits[routes->gait_of[unit]];
}

/* The distance of @unit in @hex from each goal. */
static inline const gint16 *
routes_from (const Routes *routes, UnitId unit, HexId hex)
{
  return &routes_gait (routes, unit)->distances[(gsize) hex * routes->n_goals];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Routes, routes_free)
