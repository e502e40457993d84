#include "systems/cards/ai/playout.h"

#include "systems/cards/rules/combat.h"
#include "systems/cards/rules/play.h"

/* The result is the sum of this many forecasts, so many rounds apart. An early one has had little
 * luck in it, and a late one has seen more of what the action leads to. */
#define N_FORECASTS 3
#define ROUNDS_APART 4
#define EXTENDED_ROUNDS_APART 2 /* in format 2, where more happens in a round */
/* The luck of hitting a point of power against all odds. */
#define LUCK_UNIT 64

/* Returns the attacker's luck. */
static int
play (CardState *state, CardAction action)
{
  if (action.kind != ACTION_FIRE)
    {
      play_action (state, state->side, action, NULL);
      return 0;
    }

  const Board *board = state->board;
  int steps = state->units[action.target].piece.steps;
  int stake =
      unit_power (board, action.target, steps) - unit_power (board, action.target, steps - 1);
  int hits = card_set_size (combat_hitting_cards (state, action.unit, action.target));
  int cards = card_set_size (state_live_cards (state));
  int sign = state->side == board->attacker ? 1 : -1;

  play_action (state, state->side, action, NULL);
  return sign * LUCK_UNIT * stake *
         ((steps - state->units[action.target].piece.steps) * cards - hits) / cards;
}

static CardAction
choose (Playout *playout, Rng *rng)
{
  return playout->state->board->extended
             ? drill_choose (&playout->drill, playout->veteran, playout->state)
             : veteran_choose_quickly (playout->veteran, playout->state, rng);
}

PlayoutResult
playout_run (Playout *playout, const CardState *start, CardAction action, Rng rng)
{
  const Routes *routes = playout->veteran->situation->routes;
  int sign = start->side == start->board->attacker ? 1 : -1;
  gboolean extended = start->board->extended;
  int apart = extended ? EXTENDED_ROUNDS_APART : ROUNDS_APART;
  CardState *state = playout->state;
  PlayoutResult outcome = { 0, 0 };

  state_copy (state, start);
  drill_reset (&playout->drill);
  for (int luck = play (state, action), forecast = 1; forecast <= N_FORECASTS; forecast++)
    {
      while (state->phase != PHASE_OVER && state->rounds < start->rounds + forecast * apart)
        luck += play (state, choose (playout, &rng));
      outcome.result +=
          sign * (forecast_win (forecaster_get (extended), routes, state, &playout->evidence) +
                  forecast_standing (state));
      outcome.luck += sign * luck;
    }
  return outcome;
}
