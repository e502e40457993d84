/* Who may act in a round, and what it costs: rules 3.2 to 3.5 and 4.5, section 12, and the
 * variants. */
#pragma once

#include "systems/cards/rules/movement.h"

/* More than any action costs. */
#define BUDGET_ANY G_MAXUINT8
/* Rules 4.4 and 5: the points for a shot or a support mission. */
#define MISSION_COST 1

/* Rule 4.5: the unit whose payment lets @unit act for nothing now, or UNIT_NONE. */
UnitId activation_find_donor (const CardState *state, UnitId unit);
/* The variant stack-entry: whether @unit enters at @hex for nothing. */
gboolean activation_enters_free (const CardState *state, UnitId unit, HexId hex);
/* Rule 12.2: the formations with which a face card could activate @unit. */
FormationMask activation_formations (const CardState *state, UnitId unit);
/* Books an action before its unit moves. */
void activation_pay (CardState *state, UnitId unit, int points, gboolean waived);
/* The same for a step to @to, with what it takes of the allowance. */
void activation_pay_step (CardState *state, UnitId unit, HexId to, int points, gboolean waived);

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

/* Rules 3.5 and 10.1, and the variant road-limit: whether @unit has an action left, if only a step.
 */
static inline gboolean
activation_is_fresh (const CardState *state, UnitId unit)
{
  const Activity *activity = &state->units[unit].activity;

  if (activity->moves == 0)
    return !activity->fired;
  return (movement_is_free (state, unit) ||
          (activity->on_road && activity->moves < state->board->road_limit &&
           !state->round.face)) &&
         !activity->halted;
}

/* Rule 3.5: a unit cannot both move and fire. */
static inline gboolean
activation_may_fire (const CardState *state, UnitId unit)
{
  return state->units[unit].activity.moves == 0 && activation_is_fresh (state, unit);
}

/* Rule 14.3. */
static inline gboolean
activation_is_grounded (const CardState *state, UnitId unit)
{
  return state->weather.grounds_air && state->board->units[unit].kind == UNIT_AIR;
}

/* Rule 5: each support is used once in a turn, when it has arrived. */
static inline gboolean
activation_support_is_ready (const CardState *state, UnitId unit)
{
  return !state->units[unit].piece.spent && state_has_arrived (state, unit) &&
         !state->units[unit].piece.withdrawn && !activation_is_grounded (state, unit);
}

/* Rules 3.3 and 12.2: one unit, or all that start in one hex, or a formation. */
static inline gboolean
activation_face_covers (const CardState *state, UnitId unit)
{
  const Round *round = &state->round;

  return !round->face_used ||
         (round->face_hex != HEX_NONE && round->face_hex == activation_start (state, unit)) ||
         movement_is_free (state, unit) ||
         (round->face_formations != 0 &&
          (round->face_formations & activation_formations (state, unit)) != 0);
}

/* The most that @unit's next action may cost. */
static inline int
activation_budget (const CardState *state, UnitId unit)
{
  if (state->round.face)
    return activation_face_covers (state, unit) ? BUDGET_ANY : 0;
  return activation_donor (state, unit) != UNIT_NONE ? BUDGET_ANY : state->round.points_left;
}

/* Whether a unit with this @budget can pay for entering at @hex. */
static inline gboolean
activation_affords_entry (const CardState *state, UnitId unit, int budget, HexId hex)
{
  return budget >= STEP_PRICE || activation_enters_free (state, unit, hex);
}

/* TRUE only if no unit has a budget, a free entry or a free step, as at the end of most rounds. */
static inline gboolean
activation_is_played_out (const CardState *state)
{
  const Round *round = &state->round;

  if (state->board->stack_entry != STACK_ENTRY_OFF || state->board->extended)
    return FALSE;
  if (round->face)
    return round->face_used && (round->face_hex == HEX_NONE ||
                                state_friends (state, state->side, round->face_hex) == 0);
  return round->points_left == 0 && !round->waiver_open;
}

/* The points for an action of the deciding side, before any face card, new waiver or stack entry.
 */
static inline int
activation_price (const CardState *state, const CardAction *action)
{
  if (action->kind != ACTION_MOVE && action->kind != ACTION_EXIT)
    return MISSION_COST;
  return state->units[action->unit].piece.hex != HEX_NONE ? movement_price (state, action->unit)
                                                          : STEP_PRICE;
}

/* What a legal action takes from the round. */
typedef struct
{
  int points;
  gboolean waived; /* it would cost points, but for a waiver or a stack entry */
} Payment;

static inline Payment
activation_payment (const CardState *state, const CardAction *action)
{
  int price = state->round.face ? 0 : activation_price (state, action);
  gboolean waived =
      price > 0 && (state->units[action->unit].piece.hex != HEX_NONE
                        ? activation_donor (state, action->unit) != UNIT_NONE
                        : action->kind == ACTION_MOVE &&
                              activation_enters_free (state, action->unit, action->hex));

  return (Payment){ waived ? 0 : price, waived };
}

/* A bit for each Heading in which a fresh unit on the map may step, with such a @budget. */
static inline guint
activation_headings (const CardState *state, UnitId unit, int budget)
{
  const gint16 *neighbours = state->board->hexes[state->units[unit].piece.hex].neighbours;
  Room room = state_room (state, unit);
  guint roomy = 1U << HEADING_EDGE;

  if (movement_price (state, unit) > budget)
    return 0;
#pragma GCC unroll 6
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    roomy |= (guint) room_at (room, neighbours[direction]) << direction;
  return roomy & movement_headings (state, unit);
}
