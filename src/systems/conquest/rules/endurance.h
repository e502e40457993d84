/* Whether a unit's supplies will last, found by walking a copy of it over what its side knows. */
#pragma once

#include "systems/conquest/rules/way.h"

typedef struct
{
  GArray *points;     /* of Waypoint, without the hex that it starts on */
  gboolean runs_dry;  /* at some point */
  gboolean no_return; /* it gets there, but cannot get from there to new supplies */
} Way;

/* What it would cost a unit to end its turn where it is. */
typedef enum
{
  PERIL_NONE,
  PERIL_STRANDED, /* it can get to new supplies only if it sets off now */
  PERIL_STARVES,  /* it runs out this turn, and cannot get to any */
} Peril;

/* The way that an order to go to @hex would take, or NULL if there is none. */
Way *way_plan (const SideState *side_state, const Unit *unit, HexId hex);
void way_free (Way *way);

/* Whether the unit uses supplies and makes none, so that it has to come back for more. */
gboolean endurance_is_limited (const WorldTables *tables, const Unit *unit);
/* Of something that it needs to move or to live. */
gboolean endurance_is_half_empty (const WorldTables *tables, const Unit *unit);
gboolean endurance_can_return (const SideState *side_state, const Unit *unit);
/* Whether the unit can get to new supplies now, but could not after stepping to @hex. With
 * @cautious it keeps a little in hand, for finding the way back blocked. */
gboolean endurance_step_strands (const SideState *side_state,
                                 const Unit *unit,
                                 HexId hex,
                                 gboolean cautious);
Peril endurance_peril (const SideState *side_state, const Unit *unit);
/* The set of hexes that the unit could go to and still get to new supplies, which the caller
 * unrefs. NULL if its supplies will last too long for that to matter. */
GHashTable *endurance_radius (const SideState *side_state, const Unit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Way, way_free)
