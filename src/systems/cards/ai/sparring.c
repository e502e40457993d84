/* Scripts with one idea each, and `recruit` for the rest. Self-play misses plans that neither side
 * thinks of; these keep the stronger players, and a scenario's balance, honest. */
#include "systems/cards/ai/script.h"

/* Above any value of `recruit`, and below passing. */
#define URGENT 100000
#define NEVER (-URGENT)

static int
progress (const Routes *routes, const CardState *state, CardAction action, int goal)
{
  HexId from = state->units[action.unit].piece.hex;
  int after = routes_from (routes, action.unit, action.hex)[goal];

  if (from == HEX_NONE)
    return 200 - MIN (after, 100);
  return after < routes_from (routes, action.unit, from)[goal]
             ? 200 + state->board->hexes[action.hex].cover
             : NEVER;
}

/* A side with no exits of its own runs for the enemy's, to stand in them. */
int
runner_value (const Errands *errands, const CardState *state, CardAction action)
{
  const Board *board = state->board;

  if (action.kind == ACTION_EXIT)
    return URGENT;
  if (action.kind != ACTION_MOVE && action.kind != ACTION_PLACE)
    return MIN (100, recruit_value (errands, state, action));

  HexId from = state->units[action.unit].piece.hex;
  const Routes *routes = errands->situation->routes;
  const gint16 *steps =
      routes->gaits[routes->attacking_gait_of[action.unit]].distances + board->n_objectives;
  int after = steps[(gsize) action.hex * routes->n_goals];
  if (from == HEX_NONE)
    return 200 - MIN (after, 100);
  return after < steps[(gsize) from * routes->n_goals] ? 300 - MIN (after, 100) : NEVER;
}

static int
distance_to_enemy_entry (const CardState *state, HexId hex)
{
  const Board *board = state->board;
  const UnitList *enemies = &board->ground[enemy_of (state->side)];
  int nearest = ROUTE_NONE;

  for (int i = 0; i < enemies->n; i++)
    {
      const BoardUnit *type = &board->units[enemies->ids[i]];

      for (int j = 0; card_scenario_unit (board->cards, enemies->ids[i])->start == START_ENTERS &&
                      j < type->n_starts;
           j++)
        nearest = MIN (nearest, board_distance (board, hex, type->starts[j]));
    }
  return nearest;
}

/* One unit to a hex, as near to where the enemy enters as it can get. */
int
wall_value (const Errands *errands, const CardState *state, CardAction action)
{
  if (action.kind != ACTION_MOVE && action.kind != ACTION_PLACE)
    return recruit_value (errands, state, action);

  HexId from = state->units[action.unit].piece.hex;
  int after = distance_to_enemy_entry (state, action.hex);
  int value = 100 - MIN (after, 40) * 2 - 3 * state_friends (state, state->side, action.hex);
  return from == HEX_NONE || after < distance_to_enemy_entry (state, from) ? value : NEVER;
}

/* It makes for cover, and then never steps into the open. */
int
turtle_value (const Errands *errands, const CardState *state, CardAction action)
{
  const BoardHex *hexes = state->board->hexes;
  int value = recruit_value (errands, state, action);

  if (action.kind != ACTION_MOVE && action.kind != ACTION_PLACE)
    return value;

  HexId from = state->units[action.unit].piece.hex;
  gboolean covered = from != HEX_NONE && hexes[from].cover > 0;
  if (hexes[action.hex].cover == 0)
    return covered ? NEVER : value;
  return covered ? value : value + 150;
}

/* Everything at the most valuable objective; an attacker then goes on to the next. */
int
spearhead_value (const Errands *errands, const CardState *state, CardAction action)
{
  const Board *board = state->board;
  int goal = OBJECTIVE_NONE;

  for (int i = 0; i < board->n_objectives; i++)
    if ((state->side == board->defender || state->holders[i] != state->side) &&
        (goal == OBJECTIVE_NONE ||
         board_objective (board, i)->points > board_objective (board, goal)->points))
      goal = i;
  if (goal == OBJECTIVE_NONE || (action.kind != ACTION_MOVE && action.kind != ACTION_PLACE))
    return recruit_value (errands, state, action);
  return progress (errands->situation->routes, state, action, goal) +
         (board->hexes[action.hex].objective == goal ? 500 : 0);
}

/* The fastest unit that is free to go. */
static UnitId
find_raider (const CardState *state)
{
  const UnitList *units = &state->board->ground[state->side];
  UnitId best = UNIT_NONE;

  for (int i = 0; i < units->n; i++)
    if (state_is_in_game (state, units->ids[i]) && state_has_arrived (state, units->ids[i]) &&
        !situation_is_held (state, units->ids[i]) &&
        (best == UNIT_NONE ||
         state->board->units[units->ids[i]].move > state->board->units[best].move))
      best = units->ids[i];
  return best;
}

/* The nearest of the enemy's objectives, of those with the fewest enemies seen on and next to them.
 */
static int
find_plunder (const Routes *routes, const CardState *state, UnitId unit, HexId from)
{
  const Board *board = state->board;
  const Stack *stacks = state_stacks (state, state->side);
  int best = OBJECTIVE_NONE;
  int least = ROUTE_NONE;

  for (int i = 0; i < board->n_objectives; i++)
    {
      HexId hex = board_objective (board, i)->hex;
      int cost = routes_from (routes, unit, from)[i] + (stacks[hex] & STACK_ENEMIES ? 100 : 0);

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        cost += stacks[board->hexes[hex].neighbours[direction]] & STACK_ENEMIES ? 10 : 0;
      if (state->holders[i] != state->side && cost < least)
        {
          best = i;
          least = cost;
        }
    }
  return best;
}

/* One unit goes from one unguarded objective to the next, before anyone else may act. */
int
raider_value (const Errands *errands, const CardState *state, CardAction action)
{
  const Routes *routes = errands->situation->routes;

  if (action.kind != ACTION_MOVE || action.unit != find_raider (state))
    return recruit_value (errands, state, action);

  HexId from = state->units[action.unit].piece.hex;
  int goal = find_plunder (routes, state, action.unit, from != HEX_NONE ? from : action.hex);

  if (goal == OBJECTIVE_NONE)
    return recruit_value (errands, state, action);

  int value = progress (routes, state, action, goal);

  return value == NEVER ? NEVER : URGENT + value;
}
