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

void
activation_pay (CardState *state, UnitId unit, int points, gboolean waived)
{
  Activity *activity = &state->units[unit].activity;
  Round *round = &state->round;

  if (round->face && !round->face_used)
    {
      round->face_used = TRUE;
      round->face_hex = state->units[unit].piece.hex;
    }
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
  if (points > 0 && state->units[unit].piece.hex != HEX_NONE)
    round->waiver_open |= may_earn_waiver (state, unit);
  if (points > 0)
    activity->paid = (guint8) count_up (activity->paid, MAX_MOVES);
  round->points_left -= points;
}
