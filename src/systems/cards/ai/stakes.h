/* What objectives, units and events are worth in points, as far as both sides may know: a secret
 * event counts for nothing, even on a board that has it. */
#pragma once

#include "systems/cards/rules/state.h"

/* For what ends the game. No score comes near it. */
#define STAKE_GAME MAX_SCORE

/* What the event with this index would bring @side, less what it would bring the enemy. */
int stake_of_event (const Board *board, int index, SideId side);
/* The events with a stake that a unit of @side would now meet by entering an area. */
EventMask stakes_of_areas (const CardState *state, SideId side);

/* The turns that have still to be paid for. */
static inline int
stakes_turns_left (const CardState *state)
{
  return state->board->cards->turns - MAX (1, state->turn) + 1;
}

/* To a side that it scores for, and that holds it from now on. */
static inline int
stake_of_objective (const CardState *state, int index)
{
  const Objective *objective = board_objective (state->board, index);

  return objective->points + objective->per_turn * stakes_turns_left (state);
}

typedef struct
{
  int settled; /* the score but for objectives and exits, with what the turns alone will bring */
  int bounties[CARD_MAX_OBJECTIVES]; /* by events, to the side that takes it */
  int prices[CARD_MAX_UNITS];        /* to the side that destroys it */
  int step_prices[CARD_SIDES];       /* to the side that takes the next step of this one */
} Stakes;

void stakes_read (Stakes *stakes, const CardState *state);
/* A difference in the score that matters in this battle, and at least 1. */
int stakes_scale (const Board *board);
