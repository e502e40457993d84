/* The table in docs/opponents.md, number for number. Values are in tenths, so that the division in
 * the value of entering is exact. */
#include "systems/cards/ai/script.h"

#include "systems/cards/ai/bearing.h"
#include "systems/cards/ai/formations.h"
#include "systems/cards/rules/movement.h"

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

/* Format 2. */

static gboolean
takes_something (const Situation *situation, HexId hex)
{
  int objective = situation->board->hexes[hex].objective;

  return (situation->marks[hex] & MARK_REWARD) != 0 ||
         (objective != OBJECTIVE_NONE && !situation->goals[objective].ours);
}

static int
shelter (const Board *board, HexId hex)
{
  return 4 * board->hexes[hex].cover +
         (board->cards->uphill_cover > 0 ? 2 * board->hexes[hex].level : 0);
}

/* Of a step from the map, by how well it serves the unit's errand. */
static int
progress_value (const Errands *errands, CardAction action)
{
  const Situation *situation = errands->situation;
  const CardState *state = situation->state;
  HexId from = state->units[action.unit].piece.hex;
  Errand errand = errand_choose (errands, action.unit, from);
  int gained =
      errand_distance (errands, &errand, from) - errand_distance (errands, &errand, action.hex);
  int cost = MIN (movement_step_cost (state, action.unit, from, action.hex),
                  situation->board->units[action.unit].move);
  int sheltered =
      CLAMP (shelter (situation->board, action.hex) - shelter (situation->board, from), -6, 6);

  if (gained > 0)
    return MAX (2, 10 - 7 * MAX (0, cost - gained) + sheltered);
  return movement_is_free (state, action.unit) ? 0 : (gained < 0 ? -10 : -2) + sheltered;
}

static int
march_value (const Errands *errands, CardAction action)
{
  const Situation *situation = errands->situation;
  const CardState *state = situation->state;
  HexId from = state->units[action.unit].piece.hex;
  int capture = takes_something (situation, action.hex) ? 40 : 0;

  if ((situation->marks[action.hex] & MARK_TRAP) != 0 ||
      (situation->prizes[action.unit] == PRIZE_GAME &&
       bearing_is_under_fire (situation, action.hex)))
    return 0;
  if (from == HEX_NONE)
    {
      Errand errand = errand_choose (errands, action.unit, action.hex);

      return capture + 14 - MIN (12, errand_distance (errands, &errand, action.hex) / 2);
    }
  if (capture == 0 && bearing_has_shot (situation, action.unit, from))
    return 0;

  int objective = situation->board->hexes[from].objective;
  gboolean abandons = objective != OBJECTIVE_NONE && situation->goals[objective].garrison == 1 &&
                      situation->goals[objective].worth > 0;
  int value = progress_value (errands, action) + capture - (abandons ? 25 : 0);

  return value > 1 && movement_is_free (state, action.unit) ? value + 100 : value;
}

static int
extended_set_up_value (const Errands *errands, CardAction action)
{
  const Situation *situation = errands->situation;
  const int above_any_place = 100 * CARD_MAX_POINTS;
  int objective = situation->board->hexes[action.hex].objective;
  Errand errand = errand_choose (errands, action.unit, action.hex);

  if (objective != OBJECTIVE_NONE && situation->goals[objective].garrison == 0)
    return above_any_place + situation->goals[objective].worth;
  return shelter (situation->board, action.hex) -
         10 * errand_distance (errands, &errand, action.hex);
}

static int
extended_value (const Errands *errands, const CardState *state, CardAction action)
{
  const Situation *situation = errands->situation;
  int value = action.kind == ACTION_MOVE
                  ? march_value (errands, action)
                  : attack_value (state, action) + 3 * situation->prizes[action.target];

  if (action.kind == ACTION_FIRE && combat_highest_card (state, action.unit, action.target) == 0)
    return 0;
  if (value > 1 && state->round.face && !state->round.face_used &&
      state->units[action.unit].piece.hex != HEX_NONE)
    value += 4 * formation_followers (state, action.unit);
  return value;
}

int
recruit_value (const Errands *errands, const CardState *state, CardAction action)
{
  const Routes *routes = errands->situation->routes;

  if (state->board->extended && action.kind == ACTION_PLACE)
    return extended_set_up_value (errands, action);
  if (state->board->extended && (action.kind == ACTION_MOVE || action.kind == ACTION_FIRE))
    return TENTHS * extended_value (errands, state, action);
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
