#include "systems/cards/rules/activation.h"

#include "base/count.h"

UnitId
activation_find_donor (const CardState *state, UnitId unit)
{
  const Board *board = state->board;
  const Activity *activity = &state->units[unit].activity;
  const UnitList *partners =
      board->units[unit].free ? &board->ground[state->side] : &board->free[state->side];
  HexId start = activation_start (state, unit);
  UnitId donor = UNIT_NONE;
  int best = 0;

  /* A unit gives or gets one waiver a round, which covers an action for each that was paid. */
  if (activity->partner != 0)
    return activity->waived > 0 &&
                   activity->waived < state->units[activity->partner - 1].activity.paid
               ? activity->partner - 1
               : UNIT_NONE;

  for (int i = 0; start != HEX_NONE && i < partners->n; i++)
    {
      UnitId other = partners->ids[i];
      const Activity *given = &state->units[other].activity;

      if (given->paid > best && given->partner == 0 && other != unit &&
          activation_start (state, other) == start)
        {
          donor = other;
          best = given->paid;
        }
    }
  return donor;
}

gboolean
activation_enters_free (const CardState *state, UnitId unit, HexId hex)
{
  const Board *board = state->board;
  const UnitList *friends = &board->ground[state->side];

  if (board->stack_entry == STACK_ENTRY_OFF || state_friends (state, state->side, hex) == 0)
    return FALSE;
  for (int i = 0; i < friends->n; i++)
    {
      UnitId other = friends->ids[i];

      if (state->units[other].piece.hex == hex && activation_start (state, other) == HEX_NONE &&
          !state->units[other].activity.followed &&
          (board->stack_entry == STACK_ENTRY_ALL || board->units[unit].free ||
           board->units[other].free))
        return TRUE;
    }
  return FALSE;
}

/* Whether a free unit began the round in @unit's hex, in company. */
static gboolean
may_earn_waiver (const CardState *state, UnitId unit)
{
  const Board *board = state->board;
  const UnitList *partners =
      board->units[unit].free ? &board->ground[state->side] : &board->free[state->side];
  HexId start = activation_start (state, unit);

  for (int i = 0; i < partners->n; i++)
    if (partners->ids[i] != unit && activation_start (state, partners->ids[i]) == start)
      return TRUE;
  return FALSE;
}

FormationMask
activation_formations (const CardState *state, UnitId unit)
{
  const Board *board = state->board;
  HexId start = activation_start (state, unit);
  FormationMask commanded = 0;

  for (guint left = board->units[unit].formations; start != HEX_NONE && left != 0; left &= left - 1)
    {
      int formation = __builtin_ctz (left);
      UnitId leader = board->leaders[formation];

      if (leader != UNIT_NONE && board->units[leader].side == board->units[unit].side &&
          state->units[leader].piece.where == WHERE_MAP &&
          board_command_spans (board, formation, activation_start (state, leader), start))
        commanded |= 1U << formation;
    }
  return commanded;
}

/* Rule 12.2: the card stays good for the hex, and for each formation, that all who act on it fit.
 */
static void
use_face_card (CardState *state, UnitId unit)
{
  Round *round = &state->round;
  HexId start = activation_start (state, unit);
  guint formations = state->board->n_formations > 0 ? activation_formations (state, unit) : 0;

  round->face_hex = !round->face_used || round->face_hex == start ? start : HEX_NONE;
  round->face_formations = round->face_used ? round->face_formations & formations : formations;
  round->face_used = TRUE;
}

void
activation_pay (CardState *state, UnitId unit, int points, gboolean waived)
{
  Activity *activity = &state->units[unit].activity;
  Round *round = &state->round;
  gboolean free_step = movement_is_free (state, unit);
  gboolean earns = points > 0 && !free_step; /* rule 10.4 */

  if (round->face && !free_step)
    use_face_card (state, unit);
  if (waived)
    {
      UnitId donor = activation_donor (state, unit);
      if (donor != UNIT_NONE)
        {
          activity->partner = (guint8) (donor + 1);
          state->units[donor].activity.partner = (guint8) (unit + 1);
        }
      activity->waived = (guint8) count_up (activity->waived, MAX_MOVES);
    }
  if (earns && state->units[unit].piece.hex != HEX_NONE)
    round->waiver_open |= may_earn_waiver (state, unit);
  if (earns)
    activity->paid = (guint8) count_up (activity->paid, MAX_MOVES);
  round->points_left -= points;
}

/* Section 10. A unit that enters for nothing, rule 10.4, has no allowance left. */
static void
spend_allowance (CardState *state, UnitId unit, HexId to, gboolean follows)
{
  Activity *activity = &state->units[unit].activity;
  HexId from = state->units[unit].piece.hex;
  int cost = movement_step_cost (state, unit, from, to);

  activity->followed |= follows;
  activity->surcharged |= from != HEX_NONE && movement_surcharge (state, unit, from) > 0;
  activity->spent = (guint8) MIN (activity->spent + (follows ? CARD_MAX_FACTOR : cost), G_MAXUINT8);
}

void
activation_pay_step (CardState *state, UnitId unit, HexId to, int points, gboolean waived)
{
  const Board *board = state->board;
  Activity *activity = &state->units[unit].activity;
  HexId from = state->units[unit].piece.hex;
  gboolean follows = from == HEX_NONE && (waived || (state->round.face && state->round.face_used));

  activation_pay (state, unit, points, waived);
  if (G_UNLIKELY (board->extended))
    spend_allowance (state, unit, to, follows);
  else
    activity->spent++;
  if (activity->moves == 0)
    activity->start = (gint16) from;
  activity->on_road = board->road_limit > 1 && (activity->moves == 0 || activity->on_road) &&
                      ground_is_road (state, from, to);
  activity->moves = (guint8) count_up (activity->moves, MAX_MOVES);
}
