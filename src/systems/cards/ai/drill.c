#include "systems/cards/ai/drill.h"

#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/choices.h"

void
drill_reset (Drill *drill)
{
  drill->round = -1;
  drill->n_hexes = 0;
}

void
drill_set_out (Drill *drill, Veteran *veteran, const CardState *state, const Order *order)
{
  Appraisal *appraisal = veteran->appraisal;

  drill->marcher = order->action.unit;
  drill->seen = state->exposed[enemy_of (state->side)];
  drill->n_hexes = 0;
  if (order->action.kind != ACTION_MOVE || order->end == order->action.hex)
    return;
  march_find (appraisal->march, appraisal->situation, state, &order->action, 1);
  drill->n_hexes = march_trace (appraisal->march, order->end, drill->hexes);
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

gboolean
drill_go_on (Drill *drill, Veteran *veteran, const CardState *state, CardAction *step)
{
  Order order;

  if (!can_go_on (drill, state))
    drill->n_hexes = 0;
  else if (!has_new_sighting (state, state->side, drill->seen))
    {
      *step = action_at (ACTION_MOVE, drill->marcher, drill->hexes[--drill->n_hexes]);
      return TRUE;
    }
  else if (veteran_go_on (veteran, state, &order))
    {
      drill_set_out (drill, veteran, state, &order);
      *step = order.action;
      return TRUE;
    }
  drill->n_hexes = 0;
  return FALSE;
}

static void
note_best (Drill *drill, Veteran *veteran, int n)
{
  priority_grade (veteran->appraisal, veteran->actions, n, veteran->orders);
  for (const Order *order = veteran->orders; order < veteran->orders + n; order++)
    if (order->action.unit != UNIT_NONE && order->value > drill->best[order->action.unit].value)
      drill->best[order->action.unit] = *order;
}

/* UNIT_NONE if passing is better. */
static UnitId
best_unit (const Drill *drill, const Board *board)
{
  UnitId best = 0;

  for (UnitId unit = 1; unit < board->n_units; unit++)
    if (drill->best[unit].value > drill->best[best].value)
      best = unit;
  return drill->best[best].value > PASS_PRIORITY ? best : UNIT_NONE;
}

static UnitId
weigh_all (Drill *drill, Veteran *veteran, const CardState *state)
{
  int n = choices_list (state, veteran->actions);

  drill->round = state->rounds;
  for (UnitId unit = 0; unit < state->board->n_units; unit++)
    drill->best[unit].value = NO_PRIORITY;
  if (n == 1)
    return UNIT_NONE;
  appraisal_read (veteran->appraisal, state);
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
      drill->best[unit].value = NO_PRIORITY;
      if (n == 0)
        continue;
      if (!is_read)
        appraisal_read (veteran->appraisal, state);
      is_read = TRUE;
      note_best (drill, veteran, n);
    }
  return unit;
}

CardAction
drill_choose (Drill *drill, Veteran *veteran, const CardState *state)
{
  CardAction step;

  if (drill_go_on (drill, veteran, state, &step))
    return step;

  UnitId unit = drill->round == state->rounds ? weigh_again (drill, veteran, state)
                                              : weigh_all (drill, veteran, state);

  if (unit == UNIT_NONE)
    return action_pass ();
  drill_set_out (drill, veteran, state, &drill->best[unit]);
  return drill->best[unit].action;
}
