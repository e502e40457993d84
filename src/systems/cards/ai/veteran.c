#include "systems/cards/ai/veteran.h"

#include <string.h>

#include "core/ai/strategy.h"
#include "systems/cards/ai/march.h"
#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/rules/choices.h"

Veteran *
veteran_new (const Routes *routes, const Weights *weights)
{
  Veteran *veteran = g_new (Veteran, 1);

  veteran->deployment = DEPLOY_TOGETHER;
  veteran->situation = situation_new (routes, weights);
  veteran->actions = g_new (CardAction, routes->board->max_choices);
  veteran->values = g_new (int, routes->board->max_choices);
  veteran->ends = g_new (HexId, routes->board->max_choices);
  veteran->unmoved = routes->board->extended ? state_new (routes->board) : NULL;
  return veteran;
}

void
veteran_free (Veteran *veteran)
{
  situation_free (veteran->situation);
  g_free (veteran->actions);
  g_free (veteran->values);
  g_free (veteran->ends);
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

static int
grade (Veteran *veteran, const CardState *state, int n)
{
  veteran->values[0] = PASS_PRIORITY;
  if (n > 1)
    {
      situation_read (veteran->situation, state, state->side);
      priority_grade (veteran->situation, veteran->actions, n, veteran->values, veteran->ends);
    }
  return n;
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

/* Puts @unit back where it began the round, or in the wing. FALSE if that cannot be. */
static gboolean
take_back (CardState *state, UnitId unit)
{
  HexId start = activation_start (state, unit);

  if (start == HEX_NONE)
    {
      state_remove (state, unit, WHERE_WING);
      state->in_play[state->side]++;
      return TRUE;
    }
  if (!state_fits (state, unit, start) || start == state->units[unit].piece.hex)
    return FALSE;
  state_drop (state, unit, start);
  return TRUE;
}

int
veteran_weigh_onward (Veteran *veteran, const CardState *state)
{
  UnitId unit =
      state->board->extended && state->phase == PHASE_ROUND ? find_marcher (state) : UNIT_NONE;

  if (unit == UNIT_NONE)
    return 0;

  CardAction *actions = veteran->actions;
  int listed = choices_list_unit (state, unit, actions + 1);
  int n = 1;

  actions[0] = action_at (ACTION_RAISE, unit, HEX_NONE);
  for (int i = 1; i <= listed; i++)
    if (actions[i].kind == ACTION_MOVE)
      actions[n++] = actions[i];
  state_copy (veteran->unmoved, state);
  if (n == 1 || !take_back (veteran->unmoved, unit))
    return 0;

  situation_read (veteran->situation, veteran->unmoved, state->side);
  priority_grade_onward (veteran->situation,
                         march_find (veteran->situation, state, actions + 1, n - 1),
                         state->units[unit].piece.hex, actions, n, veteran->values, veteran->ends);
  return n;
}

int
veteran_best_onward (Veteran *veteran, const CardState *state)
{
  int best = 0;

  for (int i = 1, n = veteran_weigh_onward (veteran, state); i < n; i++)
    if (veteran->values[i] > veteran->values[best])
      best = i;
  return best;
}

int
veteran_weigh (Veteran *veteran, const CardState *state, Rng *rng)
{
  int onward = state->board->extended ? veteran_best_onward (veteran, state) : 0;

  if (onward != 0)
    {
      veteran->actions[0] = veteran->actions[onward];
      veteran->ends[0] = veteran->ends[onward];
      return grade (veteran, state, 1);
    }
  if (state->phase != PHASE_SET_UP)
    return grade (veteran, state,
                  shortlist_entries (veteran, state, choices_list (state, veteran->actions), rng));

  CardAction action =
      deploy_set_up (veteran->deployment, veteran->situation, state, veteran->actions, rng);
  veteran->actions[0] = action;
  return grade (veteran, state, 1);
}

static CardAction
pick_best (const Veteran *veteran, int n, Rng *rng)
{
  int best = 0;
  int ties = 1;

  for (int i = 1; i < n; i++)
    if (veteran->values[i] >= veteran->values[best])
      {
        ties = veteran->values[i] == veteran->values[best] ? ties + 1 : 1;
        if (ties == 1 || rng_below (rng, ties) == 0)
          best = i;
      }
  return veteran->actions[best];
}

CardAction
veteran_choose (Veteran *veteran, const CardState *state, Rng *rng)
{
  return pick_best (veteran, veteran_weigh (veteran, state, rng), rng);
}

CardAction
veteran_choose_quickly (Veteran *veteran, const CardState *state, Rng *rng)
{
  return pick_best (veteran, grade (veteran, state, choices_list (state, veteran->actions)), rng);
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
      self->veteran = veteran_new (self->routes, weights_get (state->board->extended));
      self->veteran->deployment = self->deployment;
    }
  routes_update (self->routes, state);
  *action = action_from_card (veteran_choose (self->veteran, state, &rng));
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
