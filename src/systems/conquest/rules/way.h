/* Finding a unit's way by what its side knows. Unexplored hexes are hoped to be open. */
#pragma once

#include "systems/conquest/rules/side-state.h"

typedef enum
{
  GOAL_HEX,
  GOAL_UNEXPLORED,
  GOAL_HOME,      /* an own unit with room and supplies for it */
  GOAL_FILLING,   /* an own transport with room, waiting to be filled */
  GOAL_ADVENTURE, /* unexplored, or an enemy that it can harm; only nearby */
} GoalKind;

typedef struct
{
  HexId hex;
  int turn;     /* in which it gets there: 0 is this one */
  gboolean dry; /* its supplies will have run out before it does */
} Waypoint;

/* Whether @hex is a GOAL_HOME for @unit. */
gboolean way_is_home (const SideState *side_state, const Unit *unit, HexId hex);
/* The first step of the quickest way to a goal, or HEX_NONE. @hex is for GOAL_HEX. */
HexId way_first_step (const SideState *side_state,
                      const PublicState *public_state,
                      const Unit *unit,
                      GoalKind goal,
                      HexId hex);
/* The whole way, as an array of Waypoint with only their hexes, or NULL. */
GArray *way_find (const SideState *side_state,
                  const PublicState *public_state,
                  const Unit *unit,
                  GoalKind goal,
                  HexId target,
                  int most_steps);
