#include "systems/cards/ai/veteran.h"

#include <string.h>

#include "core/ai/strategy.h"
#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/rules/choices.h"

Veteran *
veteran_new (const Routes *routes, const Networks *networks)
{
  Veteran *veteran = g_new (Veteran, 1);

  veteran->deployment = DEPLOY_TOGETHER;
  veteran->appraisal = appraisal_new (routes, networks);
  veteran->actions = g_new (CardAction, routes->board->max_choices);
  veteran->orders = g_new (Order, routes->board->max_choices);
  veteran->unmoved = state_new (routes->board);
  return veteran;
}

void
veteran_free (Veteran *veteran)
{
  appraisal_free (veteran->appraisal);
  g_free (veteran->actions);
  g_free (veteran->orders);
  g_free (veteran->unmoved);
  g_free (veteran);
}

/* Keeps, of each unit's entries, those that Mutual Support puts first. */
static int
shortlist_entries (const Veteran *veteran, const CardState *state, int n, Rng *rng)
{
  CardAction *actions = veteran->actions;
  int kept = 0;

  for (int first = 0, end = 1; first < n; first = end++)
    {
      int length = 1;

      if (actions[first].kind == ACTION_MOVE &&
          state->units[actions[first].unit].piece.where == WHERE_WING)
        {
          while (end < n && actions[end].unit == actions[first].unit)
            end++;
          length = deploy_order (veteran->deployment, state, &actions[first], end - first, rng);
        }
      memmove (&actions[kept], &actions[first], length * sizeof *actions);
      kept += length;
    }
  return kept;
}

/* The unit that moved last, if it may take a free step; or UNIT_NONE. */
static UnitId
find_marcher (const CardState *state)
{
  for (UnitSet left = state->on_map[state->side]; !unit_set_is_empty (left);)
    {
      UnitId unit = unit_set_take (&left);

      if (state->units[unit].piece.arrival == state->arrivals[state->side] &&
          movement_is_free (state, unit) && activation_is_fresh (state, unit) &&
          !situation_is_held (state, unit))
        return unit;
    }
  return UNIT_NONE;
}

static gboolean
has_anyone_acted (const CardState *state)
{
  for (UnitId unit = 0; unit < state->board->n_units; unit++)
    if (state->board->units[unit].side == state->side &&
        (state->units[unit].activity.moves > 0 || state->units[unit].activity.fired))
      return TRUE;
  return FALSE;
}

/* Puts @unit back where it began the round, or in the wing. FALSE if that cannot be. */
static gboolean
take_back (CardState *state, UnitId unit)
{
  UnitState *own = &state->units[unit];
  HexId start = activation_start (state, unit);

  if (start == HEX_NONE)
    {
      state_remove (state, unit, WHERE_WING);
      state->in_play[state->side]++;
    }
  else if (state_fits (state, unit, start) && start != own->piece.hex)
    state_drop (state, unit, start);
  else
    return FALSE;
  for (int i = 0; i < own->activity.moves; i++)
    trail_shorten (&own->trail);
  state->round.points_left += own->activity.paid;
  own->activity = (Activity){ 0 };
  state->round.face_used &= has_anyone_acted (state);
  return TRUE;
}

gboolean
veteran_go_on (Veteran *veteran, const CardState *state, Order *order)
{
  UnitId unit =
      state->board->extended && state->phase == PHASE_ROUND ? find_marcher (state) : UNIT_NONE;

  if (unit == UNIT_NONE)
    return FALSE;

  CardAction *actions = veteran->actions;
  int listed = choices_list_unit (state, unit, actions + 1);
  int n = 1;
  int best = 0;

  actions[0] = action_at (ACTION_MOVE, unit, HEX_NONE);
  for (int i = 1; i <= listed; i++)
    if (actions[i].kind == ACTION_MOVE)
      actions[n++] = actions[i];
  state_copy (veteran->unmoved, state);
  if (n == 1 || !take_back (veteran->unmoved, unit))
    return FALSE;

  appraisal_read (veteran->appraisal, veteran->unmoved);
  priority_grade_onward (veteran->appraisal, state, actions, n, veteran->orders);
  for (int i = 1; i < n; i++)
    if (veteran->orders[i].value > veteran->orders[best].value)
      best = i;
  *order = veteran->orders[best];
  return best != 0;
}

int
veteran_weigh (Veteran *veteran, const CardState *state, Rng *rng)
{
  int n = state->phase == PHASE_SET_UP
              ? deploy_list_places (veteran->deployment, state, veteran->actions, rng)
              : shortlist_entries (veteran, state, choices_list (state, veteran->actions), rng);

  if (veteran->actions[0].kind != ACTION_PASS)
    appraisal_read (veteran->appraisal, state);
  priority_grade (veteran->appraisal, veteran->actions, n, veteran->orders);
  return n;
}

Order
veteran_choose (Veteran *veteran, const CardState *state, Rng *rng)
{
  const Order *orders = veteran->orders;
  Order onward;
  int best = 0;

  if (veteran_go_on (veteran, state, &onward))
    return onward;
  for (int i = 1, ties = 1, n = veteran_weigh (veteran, state, rng); i < n; i++)
    if (orders[i].value >= orders[best].value)
      {
        ties = orders[i].value == orders[best].value ? ties + 1 : 1;
        if (ties == 1 || rng_below (rng, ties) == 0)
          best = i;
      }
  return orders[best];
}

typedef struct
{
  Player player;
  Deployment deployment;
  Routes *routes; /* both made from the first view */
  Veteran *veteran;
} VeteranPlayer;

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error G_GNUC_UNUSED)
{
  VeteranPlayer *self = (VeteranPlayer *) player;
  const CardState *state = card_view_state (question->view);
  Rng rng = { question->seed };

  if (self->routes == NULL)
    {
      self->routes = routes_new (state->board);
      self->veteran = veteran_new (self->routes, networks_get ());
      self->veteran->deployment = self->deployment;
    }
  routes_update (self->routes, state);
  *action = action_from_card (veteran_choose (self->veteran, state, &rng).action);
  return TRUE;
}

static void
clear (Player *player)
{
  VeteranPlayer *self = (VeteranPlayer *) player;

  g_clear_pointer (&self->veteran, veteran_free);
  g_clear_pointer (&self->routes, routes_free);
}

Player *
veteran_player_new (Deployment deployment)
{
  VeteranPlayer *self = g_new0 (VeteranPlayer, 1);

  self->player = (Player){ decide, clear };
  self->deployment = deployment;
  return &self->player;
}
