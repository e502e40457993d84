/* How the sides stand, and how near they are to their conditions, as far as one view tells. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"

typedef struct
{
  gboolean exact; /* or else it counts what has been seen, which may have gone since */
  int counts[MAX_TYPES];
  int places; /* units that cannot move */
  int forces; /* the rest */
  int territory;
} Standing;

/* NULL unless @view holds all of that side's state. */
const SideState *standings_side_state (const ConquestView *view, SideId side);
Standing standings_of (const ConquestView *view, SideId side);

/* Sets @totals, which has MAX_TYPES places, to what the side has of each of the amounts of a
 * condition of units or resources. */
void condition_totals (const SideState *side_state, const Condition *condition, int *totals);
/* Whether it is judged for @side at the end of @turn. */
gboolean condition_applies (const Condition *condition, SideId side, int turn);
/* Whatever the turn, and whichever side the condition is for. */
gboolean condition_is_met (const SideState *side_state, const Condition *condition);
