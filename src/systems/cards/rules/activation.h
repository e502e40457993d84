/* Who may act in a round, and what it costs: rules 3.2 to 3.5 and 4.5, and the variants. */
#pragma once

#include "systems/cards/rules/movement.h"

/* More than any action costs, but too little for a closed step. */
#define BUDGET_ANY (STEP_CLOSED - 1)
/* Rules 4.4 and 5: the points for a shot or a support mission. */
#define MISSION_COST 1

/* Rule 4.5: the unit whose payment lets @unit act for nothing now, or UNIT_NONE. */
UnitId activation_find_donor (const CardState *state, UnitId unit);
/* The variant stack-entry: whether @unit enters at @hex for nothing. */
gboolean activation_enters_free (const CardState *state, UnitId unit, HexId hex);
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

/* Rule 3.5: a unit cannot both move and fire. */
static inline gboolean
activation_may_fire (const CardState *state, UnitId unit)
{
  return state->units[unit].activity.moves == 0 && activation_is_fresh (state, unit);
}

/* Rule 5: each support is used once in a turn, when it has arrived. */
static inline gboolean
activation_support_is_ready (const CardState *state, UnitId unit)
{
  return !state->units[unit].piece.spent && state_has_arrived (state, unit);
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

/* Whether a unit with this @budget can pay for entering at @hex. */
static inline gboolean
activation_affords_entry (const CardState *state, UnitId unit, int budget, HexId hex)
{
  return budget >= ENTRY_COST || activation_enters_free (state, unit, hex);
}

/* TRUE only if no unit has a budget or a free entry, as at the end of most rounds. */
static inline gboolean
activation_is_played_out (const CardState *state)
{
  const Round *round = &state->round;

  if (state->board->stack_entry != STACK_ENTRY_OFF)
    return FALSE;
  if (round->face)
    return round->face_used && (round->face_hex == HEX_NONE ||
                                state_friends (state, state->side, round->face_hex) == 0);
  return round->points_left == 0 && !round->waiver_open;
}

/* Whether an action of the deciding side is free through a waiver or a stack entry. */
static inline gboolean
activation_is_waived (const CardState *state, const CardAction *action)
{
  if (state->units[action->unit].piece.hex != HEX_NONE)
    return activation_donor (state, action->unit) != UNIT_NONE;
  return action->kind == ACTION_MOVE && activation_enters_free (state, action->unit, action->hex);
}

/* Its points before any waiver or face card. */
static inline int
activation_price (const CardState *state, const CardAction *action)
{
  if (action->kind != ACTION_MOVE && action->kind != ACTION_EXIT)
    return MISSION_COST;
  return movement_step_cost (state, action->unit, state->units[action->unit].piece.hex,
                             action->kind == ACTION_MOVE ? action->hex : HEX_NONE);
}

/* The points that a legal action takes from the round. */
static inline int
activation_points (const CardState *state, const CardAction *action)
{
  return state->round.face || activation_is_waived (state, action)
             ? 0
             : activation_price (state, action);
}
