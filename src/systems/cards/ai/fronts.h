/* How the two sides stand towards each goal, in the time that their units would need to get there.
 */
#pragma once

#include "systems/cards/ai/situation.h"

/* Times are in quarters of a round's move. */
#define ONE_MOVE 4
#define TIME_NEVER G_MAXUINT8

typedef struct
{
  gboolean wanted;
  int ours_near; /* power, that counts for less with each move */
  int theirs_near;
  int theirs_far; /* the same more gently, and with enemies that are unseen or still to come */
  int our_steps;  /* in it */
  int their_steps;
  int foe_time;                 /* of the nearest */
  guint8 times[CARD_MAX_UNITS]; /* of each friend, in the order of Board.ground */
} Front;

typedef struct
{
  Front of[MAX_GOALS];
  int slack; /* what the attacker would have over its target with every objective */
  guint8 menaces[CARD_MAX_UNITS]; /* by foe: how near it is to what we hold, or to an exit */
} Fronts;

void fronts_read (Fronts *fronts, const Situation *situation);

/* For a @distance from Routes. */
static inline int
fronts_time (const BoardUnit *type, int distance)
{
  if (type->move == 1)
    return MIN (TIME_NEVER, ONE_MOVE * distance);
  if (distance == ROUTE_NONE || type->move == 0)
    return distance == 0 ? 0 : TIME_NEVER;
  return MIN (TIME_NEVER - 1, (ONE_MOVE * distance + type->move - 1) / type->move);
}

static inline int
fronts_closeness (int time)
{
  return closeness ((time + ONE_MOVE - 1) / ONE_MOVE);
}

/* Where @unit is, or else about where it will start; HEX_NONE if there is no telling. */
static inline HexId
fronts_base (const Board *board, UnitId unit, HexId hex)
{
  const BoardUnit *type = &board->units[unit];

  return hex != HEX_NONE || type->n_starts == 0 ? hex : type->starts[type->n_starts / 2];
}

/* For a unit off the map: entering takes a move, and each turn of waiting counts as three. */
static inline int
fronts_delay (const CardState *state, UnitId unit)
{
  int turns = state->units[unit].piece.waits
                  ? 2
                  : MAX (0, state->board->units[unit].first_turn - MAX (1, state->turn));

  return ONE_MOVE * (1 + 3 * turns);
}

/* For a @unit in the game whose place is known: the time to @goal, which may pass TIME_NEVER. */
static inline int
fronts_time_to (const Routes *routes, const CardState *state, UnitId unit, int goal)
{
  HexId hex = state->units[unit].piece.hex;
  HexId base = fronts_base (state->board, unit, hex);

  if (base == HEX_NONE)
    return TIME_NEVER;
  return fronts_time (&state->board->units[unit], routes_from (routes, unit, base)[goal]) +
         (hex == HEX_NONE ? fronts_delay (state, unit) : 0);
}
