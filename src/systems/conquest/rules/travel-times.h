/* How long a type of unit would take from every hex to the nearest of some goals, by what its side
 * knows. Where way.h finds one way, these let a unit choose among all its steps and beaches. */
#pragma once

#include "systems/conquest/rules/abilities.h"

#define TIME_PER_TURN 120
#define TIME_NEVER G_MAXINT

typedef struct
{
  const SideState *side_state;
  int type;
  gboolean hopeful;     /* unexplored hexes are taken to be open */
  const Unit *traveler; /* or NULL */
  int *times;           /* for each hex */
  GArray *reached;      /* of HexId: those that have a time */
} TravelTimes;

/* With a @traveler, its side's other units slow the way, its own hex gets a time even if it is
 * closed, and hexes that are farther than that may get none. */
TravelTimes *
travel_times_new (const SideState *side_state, int type, gboolean hopeful, const Unit *traveler);
void travel_times_free (TravelTimes *self);
/* @time is what it takes to go on from @hex, which may be closed. */
void travel_times_add_goal (TravelTimes *self, HexId hex, int time);
/* Works out the rest, up to @limit. */
void travel_times_spread (TravelTimes *self, int limit);
/* All three at once, for one goal. */
TravelTimes *travel_times_to (const SideState *side_state,
                              int type,
                              gboolean hopeful,
                              const Unit *traveler,
                              HexId goal);

gboolean travel_times_is_open (const TravelTimes *self, HexId hex);
/* For a step over easy ground. */
int travel_times_pace (const TravelTimes *self);
/* From beside @hex, by way of it. */
int travel_times_through (const TravelTimes *self, HexId hex);
/* The neighbor on the quickest way, whoever stands there; HEX_NONE at the end. */
HexId travel_times_next (const TravelTimes *self, HexId hex);
/* The best hex that the traveler can step to now, among those with a time below @limit, without a
 * fight or boarding a ship. HEX_NONE if there is none. */
HexId travel_times_free_step (const TravelTimes *self, const PublicState *public_state, int limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TravelTimes, travel_times_free)
