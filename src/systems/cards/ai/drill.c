#include "systems/cards/ai/drill.h"

#include "systems/cards/ai/march.h"
#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/choices.h"

void
drill_reset (Drill *drill)
{
  drill->round = -1;
  drill->n_hexes = 0;
}

/* @situation is the one in which @action was weighed. */
static CardAction
set_out (Drill *drill, const Situation *situation, CardAction action, HexId end)
{
  drill->marcher = action.unit;
  drill->n_hexes =
      action.kind == ACTION_MOVE && end != action.hex
          ? march_trace (march_find (situation, situation->state, &action, 1), end, drill->hexes)
          : 0;
  return action;
}

/* A bump, a sighting or an event can have spoilt the plan. */
static gboolean
can_go_on (const Drill *drill, const CardState *state)
{
  UnitId unit = drill->marcher;

  if (drill->n_hexes == 0 || state->units[unit].piece.hex == HEX_NONE ||
      !movement_is_free (state, unit) || !activation_is_fresh (state, unit))
    return FALSE;

  Heading heading =
      board_heading (state->board, state->units[unit].piece.hex, drill->hexes[drill->n_hexes - 1]);

  return heading != DIRECTION_NONE &&
         (activation_headings (state, unit, activation_budget (state, unit)) >> heading & 1);
}

static void
note_best (Drill *drill, Veteran *veteran, int n)
{
  priority_grade (veteran->situation, veteran->actions, n, veteran->values, veteran->ends);
  for (int i = 0; i < n; i++)
    {
      UnitId unit = veteran->actions[i].unit;

      if (unit == UNIT_NONE || veteran->values[i] <= drill->values[unit])
        continue;
      drill->values[unit] = veteran->values[i];
      drill->actions[unit] = veteran->actions[i];
      drill->ends[unit] = veteran->ends[i];
    }
}

/* UNIT_NONE if passing is better. */
static UnitId
best_unit (const Drill *drill, const Board *board)
{
  UnitId best = 0;

  for (UnitId unit = 1; unit < board->n_units; unit++)
    if (drill->values[unit] > drill->values[best])
      best = unit;
  return drill->values[best] > PASS_PRIORITY ? best : UNIT_NONE;
}

static UnitId
weigh_all (Drill *drill, Veteran *veteran, const CardState *state)
{
  int n = choices_list (state, veteran->actions);

  drill->round = state->rounds;
  for (UnitId unit = 0; unit < state->board->n_units; unit++)
    drill->values[unit] = NO_PRIORITY;
  if (n == 1)
    return UNIT_NONE;
  situation_read (veteran->situation, state, state->side);
  note_best (drill, veteran, n);
  return best_unit (drill, state->board);
}

static UnitId
weigh_again (Drill *drill, Veteran *veteran, const CardState *state)
{
  gboolean weighed[CARD_MAX_PIECES] = { FALSE };
  gboolean is_read = FALSE;
  UnitId unit = best_unit (drill, state->board);

  for (; unit != UNIT_NONE && !weighed[unit]; unit = best_unit (drill, state->board))
    {
      int n = choices_list_unit (state, unit, veteran->actions);

      weighed[unit] = TRUE;
      drill->values[unit] = NO_PRIORITY;
      if (n == 0)
        continue;
      if (!is_read)
        situation_read (veteran->situation, state, state->side);
      is_read = TRUE;
      note_best (drill, veteran, n);
    }
  return unit;
}

CardAction
drill_choose (Drill *drill, Veteran *veteran, const CardState *state)
{
  int onward = drill->round == -1 ? veteran_best_onward (veteran, state) : 0;

  if (onward != 0)
    return veteran->actions[onward];
  if (can_go_on (drill, state))
    return action_at (ACTION_MOVE, drill->marcher, drill->hexes[--drill->n_hexes]);

  UnitId unit = drill->round == state->rounds ? weigh_again (drill, veteran, state)
                                              : weigh_all (drill, veteran, state);

  drill->n_hexes = 0;
  return unit != UNIT_NONE
             ? set_out (drill, veteran->situation, drill->actions[unit], drill->ends[unit])
             : action_pass ();
}
