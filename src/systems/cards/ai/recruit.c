/* The table in docs/opponents.md, number for number. Values are in tenths, so that the division in
 * the value of entering is exact. */
#include "systems/cards/ai/script.h"

#include "systems/cards/rules/combat.h"

#define TENTHS 10

static int
bias (const CardState *state, int objective)
{
  const Board *board = state->board;
  gboolean held = state->holders[objective] == state->side;

  if (state->side == board->attacker)
    return held ? -12 : 0;
  if (!held)
    return 8;
  return state_friends (state, state->side, board_objective (board, objective)->hex) == 0 ? 6 : -6;
}

static int
place (const Routes *routes, const CardState *state, UnitId unit, HexId hex)
{
  const Board *board = state->board;
  const gint16 *distance = routes_from (routes, unit, hex);
  int best = 0;

  for (int i = 0; i < board->n_objectives; i++)
    {
      int value = 3 * board_objective (board, i)->points - 10 * distance[i] + bias (state, i);
      best = i == 0 ? value : MAX (best, value);
    }
  return 4 * board->hexes[hex].cover + best;
}

static int
attack_value (const CardState *state, CardAction action)
{
  const Piece *target = &state->units[action.target].piece;

  return 6 +
         combat_highest_card (state, action.unit, action.target) * (target->steps == 1 ? 6 : 4) +
         (state->board->hexes[target->hex].objective != OBJECTIVE_NONE ? 8 : 0);
}

static int
move_tenths (const Routes *routes, const CardState *state, CardAction action)
{
  const Board *board = state->board;
  HexId from = state->units[action.unit].piece.hex;
  int objective = board->hexes[action.hex].objective;
  int capture = objective != OBJECTIVE_NONE && state->holders[objective] != state->side ? 40 : 0;
  int there = place (routes, state, action.unit, action.hex);

  if (from == HEX_NONE)
    return MAX (TENTHS * 2, TENTHS * (8 + capture) + there + 70);

  gboolean abandons =
      board->hexes[from].objective != OBJECTIVE_NONE &&
      (state->side == board->defender || state_friends (state, state->side, from) == 1);
  return TENTHS *
         (there - place (routes, state, action.unit, from) + capture - (abandons ? 25 : 0));
}

/* On the objectives, the most valuable first, and then on the best places left. */
static int
set_up_value (const Routes *routes, const CardState *state, CardAction action)
{
  const int above_any_place = 100 * CARD_MAX_POINTS;
  int objective = state->board->hexes[action.hex].objective;

  if (objective != OBJECTIVE_NONE && state_friends (state, state->side, action.hex) == 0)
    return above_any_place + board_objective (state->board, objective)->points;
  return place (routes, state, action.unit, action.hex);
}

int
recruit_value (const Routes *routes, const CardState *state, CardAction action)
{
  switch (action.kind)
    {
    case ACTION_PLACE:
      return set_up_value (routes, state, action);
    case ACTION_MOVE:
      return move_tenths (routes, state, action);
    case ACTION_EXIT:
      return state->side == state->board->attacker && state_exits_score (state) ? TENTHS * 30 : 0;
    case ACTION_FIRE:
      return TENTHS * attack_value (state, action);
    case ACTION_COVER:
      return TENTHS * 3;
    default:
      return TENTHS * 1;
    }
}
