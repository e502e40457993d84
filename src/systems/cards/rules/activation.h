/* Who may act in a round, and what it costs: rules 3.2 to 3.5 and 4.5, and the variants. */
#pragma once

#include "systems/cards/rules/state.h"

/* More than any action costs. */
#define BUDGET_ANY G_MAXINT

/* Rule 4.5: the unit whose payment lets @unit act for nothing now, or UNIT_NONE. */
UnitId activation_find_donor (const CardState *state, UnitId unit);
/* The variant stack-entry: whether @unit enters at @hex for nothing. */
gboolean activation_enters_free (const CardState *state, UnitId unit, HexId hex);
/* Whether a step runs along a road. HEX_NONE at either end is the edge of the map. */
gboolean activation_is_road (const Board *board, HexId from, HexId to);
/* Whether an action of the deciding side is free through a waiver or a stack entry. */
gboolean activation_is_waived (const CardState *state, const CardAction *action);
/* Its points before any waiver or face card. */
int activation_price (const CardState *state, const CardAction *action);
/* Books an action before its unit moves. */
void activation_pay (CardState *state, UnitId unit, int points, gboolean waived);

static inline HexId
activation_start (const CardState *state, UnitId unit)
{
  return state->units[unit].activity.moves > 0 ? state->units[unit].activity.start
                                               : state->units[unit].piece.hex;
}

static inline UnitId
activation_donor (const CardState *state, UnitId unit)
{
  return state->round.waiver_open ? activation_find_donor (state, unit) : UNIT_NONE;
}

/* Rule 3.5, and the variant road-limit: whether @unit has an action left, if only a road hex. */
static inline gboolean
activation_is_fresh (const CardState *state, UnitId unit)
{
  const Activity *activity = &state->units[unit].activity;

  if (activity->moves == 0)
    return !activity->fired;
  return activity->on_road && activity->moves < state->board->road_limit && !state->round.face;
}

/* The most that @unit's next action may cost. */
static inline int
activation_budget (const CardState *state, UnitId unit)
{
  const Round *round = &state->round;

  /* Rule 3.3: one unit, or all that start in one hex, whatever it would cost. */
  if (round->face)
    return !round->face_used || (round->face_hex != HEX_NONE &&
                                 round->face_hex == activation_start (state, unit))
               ? BUDGET_ANY
               : 0;
  return activation_donor (state, unit) != UNIT_NONE ? BUDGET_ANY : round->points_left;
}

/* Rule 5.2: the points for leaving @hex. */
static inline int
activation_move_price (const CardState *state, SideId side, HexId hex)
{
  return state_under_cover (state, side, hex) ? 1 + state->board->cards->air_cover.move_cost : 1;
}
