#include "systems/cards/ai/forecast.h"

#include <string.h>

#include "systems/cards/ai/situation.h"

/* A unit with two steps and middling factors has about this much power. */
#define TYPICAL_POWER 16

/* Arrays of two are for the attacker and the defender. */
typedef struct
{
  const Routes *routes;
  const CardState *state;
  int cards_left;
  int power[N_ROLES];
  int full_power[N_ROLES];
  int fire[N_ROLES]; /* the sum of the best cards with which each enemy could be hit */
  int to_act;        /* the points of this round, as the attacker has them */
  int scale;
  Stakes stakes; /* only in format 2, */
  gint64 spoils; /* and what the units that are in danger are worth to the attacker, in NET_ONE */
  int leavers;   /* attackers that could be off the map in time, in NET_ONE */
} Forces;

/* How the two sides stand towards one objective. */
typedef struct
{
  int garrison[N_ROLES]; /* in steps */
  int bearing[N_ROLES];  /* the power that could fire on it, */
  int close[N_ROLES];    /* that is close, */
  int in_time[N_ROLES];  /* and that has the time to get there */
  int nearest[N_ROLES];
} Contest;

static BattleRole
role_of (const Board *board, UnitId unit)
{
  return board->units[unit].side == board->attacker ? ROLE_ATTACKER : ROLE_DEFENDER;
}

static int
scale_of (const Board *board)
{
  return board->extended ? stakes_scale (board) : board->cards->victory.target;
}

/* From NET_ONE at 0 towards 0, and half of it at @half. */
static int
fade (int amount, int half)
{
  return NET_ONE * half / (half + amount);
}

/* From -NET_ONE to NET_ONE, as the attacker has the more. */
static int
lead (const int *amounts, int slack)
{
  return NET_ONE * (amounts[ROLE_ATTACKER] - amounts[ROLE_DEFENDER]) /
         (amounts[ROLE_ATTACKER] + amounts[ROLE_DEFENDER] + slack);
}

static int
power_of (const CardState *state, UnitId unit)
{
  return state->units[unit].piece.where == WHERE_EXITED
             ? 0
             : unit_power (state->board, unit, state->units[unit].piece.steps);
}

/* In moves, counting a turn's wait in the wing as several, and a wait for an event as two turns. */
static int
distance_to (const Forces *forces, UnitId unit, int goal)
{
  const BoardUnit *type = &forces->state->board->units[unit];
  const Piece *piece = &forces->state->units[unit].piece;

  if (piece->hex == HEX_NONE && type->n_starts == 0)
    return ROUTE_NONE;

  HexId hex = piece->hex != HEX_NONE ? piece->hex : type->starts[type->n_starts / 2];
  int distance = routes_from (forces->routes, unit, hex)[goal];

  if (G_UNLIKELY (type->move != 1) && distance != 0 && distance != ROUTE_NONE)
    distance = type->move == 0 ? ROUTE_NONE : (distance + type->move - 1) / type->move;
  if (piece->hex != HEX_NONE)
    return distance;
  return distance + 1 + 3 * (piece->waits ? 2 : MAX (0, type->first_turn - forces->state->turn));
}

/* From 0 to NET_ONE, as there are cards enough to walk so far and then fight. */
static int
timeliness (const Forces *forces, int distance)
{
  return MAX (0, NET_ONE - NET_ONE * 6 * distance / (forces->cards_left + 6));
}

static int
best_shot_at (const CardState *state, UnitId target)
{
  int best = 0;

  for (UnitSet left = state->on_map[enemy_of (state->board->units[target].side)];
       !unit_set_is_empty (left);)
    {
      UnitId firer = unit_set_take (&left);
      if (unit_set_has (state->units[firer].reach, target))
        best = MAX (best, combat_highest_card (state, firer, target));
    }
  return best;
}

/* A unit is nearer to being destroyed for each step that it has lost, and for the @shot at it. */
static void
add_spoils (Forces *forces, UnitId unit, int shot)
{
  const BoardUnit *type = &forces->state->board->units[unit];
  int steps = forces->state->units[unit].piece.steps;
  int most = 2 * forces->scale;
  int risk =
      NET_ONE * (type->n_steps - steps) / (2 * type->n_steps) + NET_ONE * shot / (20 * steps);
  gint64 spoils = (gint64) CLAMP (forces->stakes.prices[unit], -most, most) * risk +
                  CLAMP (forces->stakes.step_prices[type->side], -most, most) * NET_ONE * shot / 20;

  forces->spoils += type->side == forces->state->board->defender ? spoils : -spoils;
}

static Forces
count_forces (const Routes *routes, const CardState *state)
{
  const Board *board = state->board;
  Forces forces = { .routes = routes, .state = state, .cards_left = situation_cards_left (state) };
  int points = state->round.face ? !state->round.face_used : state->round.points_left;

  forces.to_act = (state->side == board->attacker ? points : -points) * NET_ONE /
                  (MAX_ROUND_POINTS * board->cards->side_points[state->side]);
  forces.scale = scale_of (board);
  if (board->extended)
    stakes_read (&forces.stakes, state);
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      BattleRole role = role_of (board, unit);

      forces.power[role] += power_of (state, unit);
      forces.full_power[role] += unit_power (board, unit, board->units[unit].n_steps);
      if (state->units[unit].piece.hex == HEX_NONE)
        continue;

      int shot = best_shot_at (state, unit);

      forces.fire[1 - role] += shot;
      if (board->extended)
        add_spoils (&forces, unit, shot);
      if (role == ROLE_ATTACKER)
        {
          int distance = distance_to (&forces, unit, board->n_objectives);
          forces.leavers += timeliness (&forces, distance) * 2 / (2 + distance);
        }
    }
  return forces;
}

static Contest
find_contest (const Forces *forces, int objective)
{
  const CardState *state = forces->state;
  HexId hex = board_objective (state->board, objective)->hex;
  Contest contest = { .nearest = { ROUTE_NONE, ROUTE_NONE } };

  for (UnitId unit = 0; unit < state->board->n_ground; unit++)
    {
      const Piece *piece = &state->units[unit].piece;
      BattleRole role = role_of (state->board, unit);
      int power = power_of (state, unit);

      if (power == 0)
        continue;

      int distance = distance_to (forces, unit, objective);
      contest.nearest[role] = MIN (contest.nearest[role], distance);
      contest.garrison[role] += distance == 0 ? piece->steps : 0;
      contest.bearing[role] +=
          piece->hex != HEX_NONE && board_reaches (state->board, unit, piece->hex, hex) ? power : 0;
      contest.close[role] += power * MAX (0, 5 - distance) / 4;
      contest.in_time[role] += power * timeliness (forces, distance) / NET_ONE * 6 / (6 + distance);
    }
  return contest;
}

gboolean
forecast_is_won (const CardState *state, int objective)
{
  return state->holders[objective] == state->board->attacker &&
         (!board_objective (state->board, objective)->supplied ||
          !objective_scores_for (board_objective (state->board, objective),
                                 &state->board->cards->victory, state->board->attacker) ||
          state_is_supplied (state, objective));
}

/* @is_won is as from forecast_is_won(). */
static void
describe_objective (const Forces *forces, int objective, gboolean is_won, int *inputs)
{
  const CardState *state = forces->state;
  const Board *board = state->board;
  const Objective *source = board_objective (board, objective);
  Contest contest = find_contest (forces, objective);
  const int described[NET_INPUTS] = {
    NET_ONE,
    state->holders[objective] == board->attacker ? is_won * NET_ONE : -NET_ONE,
    fade (forces->cards_left, 8),
    fade (forces->cards_left, 60),
    MIN (6, contest.garrison[ROLE_ATTACKER]) * NET_ONE / 3,
    MIN (6, contest.garrison[ROLE_DEFENDER]) * NET_ONE / 3,
    NET_ONE - fade (contest.bearing[ROLE_ATTACKER], 2 * TYPICAL_POWER),
    NET_ONE - fade (contest.bearing[ROLE_DEFENDER], 2 * TYPICAL_POWER),
    fade (contest.nearest[ROLE_ATTACKER], 2),
    fade (contest.nearest[ROLE_DEFENDER], 2),
    timeliness (forces, contest.nearest[ROLE_ATTACKER]),
    timeliness (forces, contest.nearest[ROLE_DEFENDER]),
    2 * lead (contest.close, TYPICAL_POWER),
    2 * lead (contest.in_time, TYPICAL_POWER / 2),
    2 * lead (forces->power, 1),
    MIN (4, board->hexes[source->hex].cover) * NET_ONE / 2,
    MIN (NET_ONE, stake_of_objective (state, objective) * NET_ONE / forces->scale),
    forces->to_act,
    lead (forces->fire, 10),
    fade (board->n_ground, 24),
  };

  memcpy (inputs, described, sizeof described);
}

static gint64
square_root (gint64 number)
{
  gint64 root = 0;

  for (gint64 bit = G_GINT64_CONSTANT (1) << 30; bit > 0; bit >>= 1)
    if ((root + bit) * (root + bit) <= number)
      root += bit;
  return root;
}

/* The attacker's final score, in NET_ONE, and its variance, in the square of that. */
typedef struct
{
  gint64 mean;
  gint64 variance;
  int exits_count; /* the chance that they will */
  gint64 score;    /* if nothing changes hands */
} Outlook;

static void
outlook_add (Outlook *outlook, gint64 points, gint64 chance)
{
  outlook->mean += points * chance;
  outlook->variance += points * points * chance * (NET_ONE - chance);
}

/* @amount as a multiple of @unit, in NET_ONE and within @limit of them. */
static int
ratio (gint64 amount, gint64 unit, int limit)
{
  gint64 most = (gint64) limit * NET_ONE;

  return (int) CLAMP (amount * NET_ONE / MAX (1, unit), -most, most);
}

static void
describe_game (const Forces *forces, const Outlook *outlook, int *inputs)
{
  const CardState *state = forces->state;
  const Victory *victory = &state->board->cards->victory;
  gint64 target = (gint64) victory->target * NET_ONE;
  gint64 scale = (gint64) forces->scale * NET_ONE;
  gint64 margin = outlook->mean - target + NET_ONE / 2;
  gint64 spread = square_root (outlook->variance) + scale / 16;
  gint64 exits = (gint64) forces->leavers * victory->exit_points * outlook->exits_count / NET_ONE;
  gint64 score = outlook->score * NET_ONE;
  gint64 spoils = state->board->extended ? forces->spoils
                                         : (gint64) state->in_play[state->board->defender] *
                                               victory->kill_points * NET_ONE;
  const int described[NET_INPUTS] = {
    NET_ONE,
    ratio (margin, 2 * spread, 2),
    ratio (margin + exits, 2 * (spread + exits / 2), 2),
    ratio (margin, scale, 2),
    ratio (spread, scale, 2),
    ratio (exits, scale, 2),
    ratio (spoils, scale, 2),
    score >= target ? NET_ONE : -NET_ONE,
    ratio (score - target, scale, 2),
    fade (forces->cards_left, 8),
    fade (forces->cards_left, 60),
    2 * lead (forces->power, 1),
    ratio (forces->power[ROLE_ATTACKER], forces->full_power[ROLE_ATTACKER], 2),
    ratio (forces->power[ROLE_DEFENDER], forces->full_power[ROLE_DEFENDER], 2),
    fade (forces->power[ROLE_ATTACKER], TYPICAL_POWER),
    fade (forces->power[ROLE_DEFENDER], TYPICAL_POWER),
    NET_ONE - fade (forces->fire[ROLE_ATTACKER], 15),
    NET_ONE - fade (forces->fire[ROLE_DEFENDER], 15),
    forces->to_act,
    fade (state->board->n_ground, 24),
  };

  memcpy (inputs, described, sizeof described);
}

/* @chance is that of its being won in the end. The turns until then are paid partly as it is now.
 */
static void
add_objective (Outlook *outlook, const Forces *forces, int index, gboolean is_won, int chance)
{
  const CardState *state = forces->state;
  const Board *board = state->board;
  const Objective *objective = board_objective (board, index);
  int stake = stake_of_objective (state, index);
  int soon = objective->per_turn * (stakes_turns_left (state) + 1) / 3;
  int for_attacker = objective_scores_for (objective, &board->cards->victory, board->attacker);
  int for_defender =
      objective_scores_for (objective, &board->cards->victory, board->defender) &&
      (state->holders[index] != board->defender || state_objective_scores (state, index));
  int sides = for_attacker + for_defender;

  outlook_add (outlook, (gint64) sides * (stake - soon), chance);
  outlook->mean += ((gint64) sides * soon * is_won - (gint64) for_defender * stake) * NET_ONE;
  outlook->score += (gint64) (sides * is_won - for_defender) * stake;
  if (objective->hex == board->cards->victory.exit_needs)
    outlook->exits_count = chance;
}

int
forecast_win (const Forecaster *forecaster,
              const Routes *routes,
              const CardState *state,
              Evidence *evidence)
{
  const Board *board = state->board;
  const Victory *victory = &board->cards->victory;

  if (state->phase == PHASE_OVER)
    return state->winner == board->attacker ? NET_ONE : 0;

  Forces forces = count_forces (routes, state);
  Outlook outlook = { .exits_count = NET_ONE };
  for (int i = 0; i < board->n_objectives; i++)
    {
      gboolean is_won = forecast_is_won (state, i);

      describe_objective (&forces, i, is_won, evidence->objectives[i]);
      add_objective (&outlook, &forces, i, is_won,
                     net_run (&forecaster->nets[NET_OBJECTIVE], evidence->objectives[i]));
    }

  int settled = board->extended ? forces.stakes.settled : state->kills * victory->kill_points;

  outlook_add (&outlook, (gint64) state->exits * victory->exit_points, outlook.exits_count);
  outlook.mean += (gint64) settled * NET_ONE;
  outlook.score += settled + (state_exits_score (state) ? state->exits * victory->exit_points : 0);
  describe_game (&forces, &outlook, evidence->game);
  return net_run (&forecaster->nets[NET_GAME], evidence->game);
}

int
forecast_standing (const CardState *state)
{
  const Board *board = state->board;
  int power[N_ROLES] = { 0, 0 };
  int full = 0;

  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      power[role_of (board, unit)] += unit_power (board, unit, state->units[unit].piece.steps);
      full += unit_power (board, unit, board->units[unit].n_steps);
    }
  return ratio (power[ROLE_ATTACKER] - power[ROLE_DEFENDER], full, 1) / 3 +
         ratio (state_score (state).total, scale_of (board), 2) / 16;
}
