#include "systems/cards/ai/playout.h"

#include "systems/cards/rules/choices.h"
#include "systems/cards/rules/combat.h"
#include "systems/cards/rules/play.h"

/* The result is the sum of this many forecasts, so many rounds apart. An early one has had little
 * luck in it, and a late one has seen more of what the action leads to. */
#define N_FORECASTS 3
#define ROUNDS_APART 3
/* After a set-up, the forces have first to meet. */
#define SET_UP_ROUNDS_APART 12

/* For the attacker. */
static int
assess (Playout *playout, const CardState *state)
{
  Appraisal *appraisal = playout->veteran->appraisal;
  const Board *board = state->board;

  appraisal->work += (4 + board->n_ground / 8) * (2 + board->n_objectives) / 2;
  return forecast_win (networks_get (), appraisal->situation->routes, state, &playout->evidence) +
         forecast_standing (state);
}

/* Returns the attacker's luck: what a shot did for its prospects, less what the odds promised. */
static int
play (Playout *playout, CardAction action)
{
  CardState *state = playout->state;

  if (action.kind != ACTION_FIRE)
    {
      play_action (state, state->side, action, NULL);
      return 0;
    }
  state_copy (playout->other, state);
  forecast_suppose_hit (playout->other, action.target);

  int stake = assess (playout, playout->other) - assess (playout, state);
  int steps = state->units[action.target].piece.steps;
  int hits = card_set_size (combat_hitting_cards (state, action.unit, action.target));
  int cards = card_set_size (state_live_cards (state));

  shot_luck_deal (&playout->shot_luck, state, action);
  play_action (state, state->side, action, NULL);
  return stake * ((steps - state->units[action.target].piece.steps) * cards - hits) / cards;
}

static gboolean
is_legal (Playout *playout, CardAction action)
{
  CardAction *actions = playout->veteran->actions;

  if (action.kind == ACTION_PASS)
    return playout->state->phase == PHASE_ROUND ||
           state_unplaced (playout->state, playout->state->side) == UNIT_NONE;
  for (int i = choices_list_unit (playout->state, action.unit, actions) - 1; i >= 0; i--)
    if (action_equal (actions[i], action))
      return TRUE;
  return FALSE;
}

/* Until something happens that it did not suppose: a loss, a sighting or a joker. Returns the
 * attacker's luck. */
static int
follow (Playout *playout, const CardState *start, const Draft *draft, Rng *rng)
{
  CardState *state = playout->state;
  SideId enemy = enemy_of (start->side);
  int luck = 0;

  for (int i = 0;
       i < draft->n_actions && state->phase == start->phase && state->rounds == start->rounds &&
       state->in_play[enemy] == start->in_play[enemy] &&
       !has_new_sighting (state, start->side, start->exposed[enemy]) &&
       is_legal (playout, draft->actions[i]);
       i++)
    luck += play (playout, draft->actions[i]);
  for (Order order; veteran_go_on (playout->veteran, state, &order);)
    play (playout, order.action);
  while (state->phase == PHASE_SET_UP)
    play (playout, veteran_choose (playout->veteran, state, rng).action);
  return luck;
}

int
playout_run (Playout *playout, const CardState *start, const Draft *draft, Rng rng)
{
  const Appraisal *appraisal = playout->veteran->appraisal;
  int apart = start->phase == PHASE_SET_UP ? SET_UP_ROUNDS_APART : ROUNDS_APART;
  CardState *state = playout->state;
  int result = 0;

  state_copy (state, start);
  drill_reset (&playout->drill);
  shot_luck_reset (&playout->shot_luck, rng_next (&rng));
  for (int luck = follow (playout, start, draft, &rng), forecast = 1; forecast <= N_FORECASTS;
       forecast++)
    {
      while (state->phase != PHASE_OVER && state->rounds < start->rounds + forecast * apart &&
             appraisal->work < playout->limit)
        luck += play (playout, drill_choose (&playout->drill, playout->veteran, state));
      result += assess (playout, state) - luck;
    }
  return start->side == start->board->attacker ? result : -result;
}
