#include "systems/cards/ai/goal-values.h"

#include <string.h>

static void
block_round (const Board *board, HexId hex, guint8 *blocked)
{
  blocked[hex] = TRUE;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    blocked[board->hexes[hex].neighbours[direction]] = TRUE;
}

/* Rule 13.2, with the enemies where this side sees or remembers them. */
static void
find_blocked (const Situation *situation, SideId side, guint8 *blocked)
{
  const Board *board = situation->board;

  memset (blocked, FALSE, board->n_hexes);
  for (int pass = 0; pass < 2; pass++)
    {
      gboolean ours = (side == situation->side) == (pass == 1);

      for (int i = 0; i < (ours ? situation->n_friends : situation->n_foes); i++)
        {
          HexId hex = ours ? situation->friend_hexes[i] : situation->foes[i].hex;

          if (pass == 0)
            block_round (board, hex, blocked);
          else
            blocked[hex] = FALSE;
        }
    }
}

/* Sets @bit in @reached for each hex from which such a unit could walk to a supply area. */
static void
flood_supply (const Board *board, const Gait *gait, const guint8 *blocked, guint8 *reached)
{
  guint bit = 1U << gait->unit_class;
  gint16 queue[CARD_MAX_HEXES];
  int n = 0;

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    if (board->hexes[hex].supply[gait->side] && !blocked[hex] && (reached[hex] & bit) == 0)
      {
        reached[hex] |= bit;
        queue[n++] = (gint16) hex;
      }
  for (int i = 0; i < n; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        gint16 next = board->hexes[queue[i]].neighbours[direction];

        if (gait->arrivals[queue[i] * N_DIRECTIONS + direction] != STEP_CLOSED && !blocked[next] &&
            (reached[next] & bit) == 0)
          {
            reached[next] |= bit;
            queue[n++] = next;
          }
      }
}

/* Non-zero for each hex that @side can supply. */
static void
find_supplied (const Situation *situation, SideId side, guint8 *supplied)
{
  const Routes *routes = situation->routes;
  guint8 blocked[CARD_MAX_HEXES];

  memset (supplied, 0, situation->board->n_hexes);
  find_blocked (situation, side, blocked);
  for (int i = 0; i < routes->n_gaits; i++)
    if (routes->gaits[i].side == side)
      flood_supply (situation->board, &routes->gaits[i], blocked, supplied);
}

/* Whether supply comes as near to @hex as a garrison would let it. */
static gboolean
supply_is_near (const Board *board, const guint8 *supplied, HexId hex)
{
  const gint16 *ring = board->hexes[hex].neighbours;

  for (int i = 0; !supplied[hex] && i < N_DIRECTIONS * N_DIRECTIONS; i++)
    if (supplied[board->hexes[ring[i / N_DIRECTIONS]].neighbours[i % N_DIRECTIONS]])
      return TRUE;
  return supplied[hex] != 0;
}

/* Adds to the swings what the objectives could bring @side, and returns what they will as things
 * stand. One that is far from supply may yet get it, and keeps a part of its value. */
static int
weigh_objectives (Situation *situation, SideId side)
{
  const Board *board = situation->board;
  guint8 supplied[CARD_MAX_HEXES];
  gboolean flooded = FALSE;
  int points = 0;

  for (int i = 0; i < board->n_objectives; i++)
    {
      const Objective *objective = board_objective (board, i);
      int stake = stake_of_objective (situation->state, i);

      if (!objective_scores_for (objective, &board->cards->victory, side))
        continue;
      if (objective->supplied && !flooded)
        find_supplied (situation, side, supplied);
      flooded |= objective->supplied;
      if (situation->state->holders[i] == side &&
          (!objective->supplied || supplied[objective->hex]))
        points += stake;
      situation->goals[i].swing +=
          !objective->supplied || supply_is_near (board, supplied, objective->hex)
              ? stake
              : (stake + 3) / 4;
    }
  return points;
}

/* From 0 to 4 for @most, and for anything more. */
static int
rank (int stake, int most)
{
  return stake <= 0 ? 0 : (4 * MIN (stake, most) + most - 1) / most;
}

static int
higher_points (int most, int stake)
{
  return stake < STAKE_GAME / 2 ? MAX (most, stake) : most;
}

/* Returns the best that entering an area would bring. */
static int
mark_areas (Situation *situation)
{
  const Board *board = situation->board;
  EventMask events = stakes_of_areas (situation->state, situation->side);
  int best = 0;

  for (int i = 0; events != 0 && i < board->n_events; i++)
    if (events & board->events[i].bit)
      {
        const GArray *hexes = board->events[i].area->hexes;
        int stake = stake_of_event (board, i, situation->side);
        guint mark = stake > 0 ? MARK_REWARD : stake > -STAKE_GAME ? MARK_TOLL : MARK_TRAP;

        best = MAX (best, stake);
        for (guint j = 0; j < hexes->len; j++)
          situation->marks[g_array_index (hexes, HexId, j)] |= mark;
      }
  return best;
}

static void
rank_all (Situation *situation, int reward)
{
  const Board *board = situation->board;
  const Victory *victory = &board->cards->victory;
  const Stakes *stakes = &situation->stakes;
  Goal *goals = situation->goals;
  int most = higher_points (MAX (1, victory->exit_points), reward);

  for (int i = 0; i < board->n_objectives; i++)
    most = higher_points (most, goals[i].swing);
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    most = higher_points (most, stakes->prices[unit]);

  for (int i = 0; i < board->n_objectives; i++)
    goals[i].worth =
        board_objective (board, i)->hex == victory->exit_needs && victory->exit_points > 0
            ? 4
            : rank (goals[i].swing, most);
  goals[board->n_objectives] = (Goal){ .hex = HEX_NONE,
                                       .worth = rank (victory->exit_points, most),
                                       .swing = victory->exit_points };
  goals[board->n_objectives + 1] = (Goal){
    .hex = HEX_NONE, .wins = reward >= STAKE_GAME, .worth = rank (reward, most), .swing = reward
  };
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    situation->prizes[unit] =
        (guint8) (stakes->prices[unit] >= STAKE_GAME / 2
                      ? PRIZE_GAME
                      : rank (stakes->prices[unit] + stakes->step_prices[board->units[unit].side],
                              most));
}

void
goal_values_read (Situation *situation)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const Victory *victory = &board->cards->victory;

  stakes_read (&situation->stakes, state);
  for (int i = 0; i < board->n_objectives; i++)
    situation->goals[i].swing = situation->stakes.bounties[i];
  situation->shortfall = victory->target - situation->stakes.settled -
                         (state_exits_score (state) ? state->exits * victory->exit_points : 0) -
                         weigh_objectives (situation, board->attacker) +
                         weigh_objectives (situation, board->defender);
  for (int i = 0; i < board->n_objectives; i++)
    if (situation->goals[i].swing < 0 && state->holders[i] != situation->side)
      situation->marks[board_objective (board, i)->hex] |= MARK_TRAP;
  rank_all (situation, mark_areas (situation));
}
