/* What each side has scored: rules 6.3, 13.1 and 13.2. */
#include <string.h>

#include "systems/cards/rules/ground.h"

/* Under fog a view has only the enemies that are seen, which is what its preview counts. */
static gboolean
carries_supply (const CardState *state, SideId side, HexId hex)
{
  if (state_friends (state, side, hex) > 0)
    return TRUE;

  int enemies = state_friends (state, enemy_of (side), hex);

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    enemies +=
        state_friends (state, enemy_of (side), state->board->hexes[hex].neighbours[direction]);
  return enemies == 0;
}

__attribute__ ((noinline)) static gboolean
reaches_supply (const CardState *state, SideId side, UnitClass unit_class, HexId start)
{
  const Board *board = state->board;
  guint8 seen[CARD_MAX_HEXES];
  gint16 queue[CARD_MAX_HEXES];
  int length = 0;

  memset (seen, FALSE, board->n_hexes);
  seen[start] = TRUE;
  queue[length++] = (gint16) start;
  for (int i = 0; i < length; i++)
    {
      if (!carries_supply (state, side, queue[i]))
        continue;
      if (board->hexes[queue[i]].supply[side])
        return TRUE;

      guint open = ground_costs (state, side, unit_class, queue[i]).open;

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          gint16 next = board->hexes[queue[i]].neighbours[direction];

          if ((open >> direction & 1) && !seen[next])
            {
              seen[next] = TRUE;
              queue[length++] = next;
            }
        }
    }
  return FALSE;
}

gboolean
state_is_supplied (const CardState *state, int objective)
{
  SideId side = state->holders[objective];

  /* Rule 13.4: a survivor is paid whatever its supply. */
  if (state->in_play[enemy_of (side)] == 0)
    return TRUE;
  for (UnitClass unit_class = 0; unit_class < state->board->n_classes; unit_class++)
    if (reaches_supply (state, side, unit_class, board_objective (state->board, objective)->hex))
      return TRUE;
  return FALSE;
}

gboolean
state_objective_scores (const CardState *state, int objective)
{
  const Objective *goal = board_objective (state->board, objective);

  return objective_scores_for (goal, &state->board->cards->victory, state->holders[objective]) &&
         (!goal->supplied || state_is_supplied (state, objective));
}

int
state_turn_points (const CardState *state, SideId side)
{
  int points = 0;

  for (int i = 0; i < state->board->n_objectives; i++)
    if (board_objective (state->board, i)->per_turn > 0 && state->holders[i] == side &&
        state_objective_scores (state, i))
      points += board_objective (state->board, i)->per_turn;
  return points;
}

gboolean
state_exits_score (const CardState *state)
{
  const Board *board = state->board;
  const Victory *victory = &board->cards->victory;

  return victory->exit_points > 0 &&
         (victory->exit_needs == HEX_NONE ||
          state->holders[board->hexes[victory->exit_needs].objective] == board->attacker);
}

int
state_safe_points (const CardState *state, int exits)
{
  const Victory *victory = &state->board->cards->victory;
  SideId side = state->board->attacker;

  return state->kills * victory->kill_points + state->worth[side] + state->earned[side] +
         state->awarded[side] +
         (victory->exit_needs == HEX_NONE ? exits * victory->exit_points : 0);
}

__attribute__ ((flatten)) ScoreReport
state_score (const CardState *state)
{
  const Board *board = state->board;
  int exits = state->exits * board->cards->victory.exit_points;
  ScoreReport score = { .has_announced = board->fog && board->has_supplied && state->turn > 1 &&
                                         state->phase != PHASE_OVER,
                        .announced = state->announced };
  SideScore *attacker = &score.of[board->attacker];

  for (int i = 0; i < board->n_objectives; i++)
    if (board_objective (board, i)->points > 0 && state_objective_scores (state, i))
      score.of[state->holders[i]].objectives += board_objective (board, i)->points;
  attacker->exits = state_exits_score (state) ? exits : 0;
  attacker->kills = state->kills * board->cards->victory.kill_points;
  score.exits_waiting = exits - attacker->exits;
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      SideScore *own = &score.of[side];

      own->kills += state->worth[side];
      own->turns = state->earned[side];
      own->awards = state->awarded[side];
      own->total = own->objectives + own->exits + own->kills + own->turns + own->awards;
    }
  score.total = attacker->total - score.of[board->defender].total;
  return score;
}
