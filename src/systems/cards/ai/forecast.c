#include "systems/cards/ai/forecast.h"

#include "systems/cards/ai/forces.h"
#include "systems/cards/rules/ending.h"
#include "systems/cards/rules/script-play.h"

enum
{
#define INPUT(name) OBJECTIVE_##name,
#include "systems/cards/ai/objective-inputs.def"
#undef INPUT
};

enum
{
#define INPUT(name) GAME_##name,
#include "systems/cards/ai/game-inputs.def"
#undef INPUT
};

/* A unit with two steps and middling factors has about this much power. */
#define TYPICAL_POWER 16

/* The attacker's final score, in NET_ONE, and its variance, in the square of that. */
typedef struct
{
  gint64 mean;
  gint64 variance;
  int exits_count; /* the chance that they will */
  int score;       /* if nothing changes hands, */
  int most;        /* and with every objective */
  gboolean is_won[CARD_MAX_OBJECTIVES];
} Outlook;

/* From FULL at 0 towards 0, and half of it at @half. */
static int
fade (int amount, int half)
{
  return FULL * half / (half + amount);
}

/* The reverse. */
static int
grow (int amount, int half)
{
  return FULL - fade (amount, half);
}

/* From -FULL to FULL, as the attacker has the more. */
static int
lead (int attacker, int defender, int slack)
{
  return FULL * (attacker - defender) / (attacker + defender + slack);
}

/* @amount as a multiple of @unit, in FULL and within @limit of them. */
static int
ratio (gint64 amount, gint64 unit, int limit)
{
  gint64 most = (gint64) limit * FULL;

  return (int) CLAMP (amount * FULL / MAX (1, unit), -most, most);
}

static int
points_lead (const Board *board)
{
  return lead (board->cards->side_points[board->attacker],
               board->cards->side_points[board->defender], 0);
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

static int
count_scorers (const CardState *state, int index, gboolean *for_defender)
{
  const Board *board = state->board;
  const Objective *objective = board_objective (board, index);

  *for_defender =
      objective_scores_for (objective, &board->cards->victory, board->defender) &&
      (state->holders[index] != board->defender || state_objective_scores (state, index));
  return *for_defender + objective_scores_for (objective, &board->cards->victory, board->attacker);
}

/* The inputs that are the same for every objective. */
static void
describe_armies (const Forces *forces, const Outlook *outlook, NetInputs *inputs)
{
  const Board *board = forces->state->board;
  const Army *attacker = &forces->of[ROLE_ATTACKER];
  const Army *defender = &forces->of[ROLE_DEFENDER];

  net_give (inputs, OBJECTIVE_ANY, FULL);
  net_give (inputs, OBJECTIVE_ENDING, fade (forces->cards_left, 8));
  net_give (inputs, OBJECTIVE_LATE, fade (forces->cards_left, 60));
  net_give (inputs, OBJECTIVE_POWER_LEAD, lead (attacker->power, defender->power, 1));
  net_give (inputs, OBJECTIVE_STRENGTH_LEAD, lead (attacker->strength, defender->strength, 1));
  net_give (inputs, OBJECTIVE_FIRE_LEAD, lead (attacker->fire, defender->fire, 10));
  net_give (inputs, OBJECTIVE_POINTS_LEAD, points_lead (board));
  net_give (inputs, OBJECTIVE_AHEAD, outlook->score >= board->cards->victory.target ? FULL : 0);
  net_give (inputs, OBJECTIVE_TO_ACT, forces->to_act);
  net_give (inputs, OBJECTIVE_SMALL, fade (attacker->power + defender->power, 12 * TYPICAL_POWER));
  net_give (inputs, OBJECTIVE_FOG, board->fog ? FULL : 0);
}

static void
describe_contender (const Forces *forces, const Contender *contenders, int role, NetInputs *inputs)
{
  const Contender *own = &contenders[role];

  net_give (inputs, OBJECTIVE_ATTACKER_GARRISON + role, MIN (6, own->garrison) * FULL / 3);
  net_give (inputs, OBJECTIVE_ATTACKER_GARRISON_POWER + role,
            grow (own->garrison_power, TYPICAL_POWER));
  net_give (inputs, OBJECTIVE_ATTACKER_BEARING + role, grow (own->bearing, 2 * TYPICAL_POWER));
  net_give (inputs, OBJECTIVE_ATTACKER_CARD + role, own->card * FULL / 8);
  net_give (inputs, OBJECTIVE_ATTACKER_NEAREST + role, fade (own->nearest, 2 * ONE_MOVE));
  net_give (inputs, OBJECTIVE_ATTACKER_IN_TIME + role, forces_timeliness (forces, own->nearest));
  net_give (inputs, OBJECTIVE_ATTACKER_CLOSE + role, grow (own->close, 3 * TYPICAL_POWER));
  net_give (inputs, OBJECTIVE_ATTACKER_COMING + role, grow (own->coming, 3 * TYPICAL_POWER));
  net_give (inputs, OBJECTIVE_ATTACKER_AT_DOOR + role,
            own->garrison + contenders[1 - role].garrison == 0 && own->nearest <= ONE_MOVE ? FULL
                                                                                           : 0);
}

static void
describe_objective (const Forces *forces, const Outlook *outlook, int index, NetInputs *inputs)
{
  const CardState *state = forces->state;
  const Board *board = state->board;
  Contender contenders[N_ROLES];
  const Contender *attacker = &contenders[ROLE_ATTACKER];
  const Contender *defender = &contenders[ROLE_DEFENDER];
  int stake = stake_of_objective (state, index);

  forces_find_contenders (forces, index, contenders);
  for (int role = 0; role < N_ROLES; role++)
    describe_contender (forces, contenders, role, inputs);
  net_give (inputs, OBJECTIVE_WON, outlook->is_won[index] ? FULL : 0);
  net_give (inputs, OBJECTIVE_DEFENDED, state->holders[index] == board->defender ? FULL : 0);
  net_give (inputs, OBJECTIVE_CLOSE_LEAD, lead (attacker->close, defender->close, TYPICAL_POWER));
  net_give (inputs, OBJECTIVE_COMING_LEAD,
            lead (attacker->coming, defender->coming, TYPICAL_POWER / 2));
  net_give (inputs, OBJECTIVE_COVER,
            MIN (4, board->hexes[board_objective (board, index)->hex].cover) * FULL / 2);
  net_give (inputs, OBJECTIVE_STAKE, ratio (stake, forces->scale, 1));
  net_give (inputs, OBJECTIVE_ESSENTIAL,
            ratio (stake, outlook->most - board->cards->victory.target + 1, 2));
}

static gint64
square_root (gint64 number)
{
  gint64 root = 0;

  for (gint64 bit = (gint64) 1 << MIN (30, g_bit_storage ((gulong) number) / 2); bit > 0; bit >>= 1)
    if ((root + bit) * (root + bit) <= number)
      root += bit;
  return root;
}

static void
describe_army (const Forces *forces, int role, NetInputs *inputs)
{
  const Army *army = &forces->of[role];

  net_give (inputs, GAME_ATTACKER_PRIZES + role, ratio (army->prizes, forces->scale, 2));
  net_give (inputs, GAME_ATTACKER_LEFT + role, ratio (army->power, army->full_power, 2));
  net_give (inputs, GAME_ATTACKER_WEAK + role, fade (army->power, 2 * TYPICAL_POWER));
  net_give (inputs, GAME_ATTACKER_FIRE + role, grow (army->fire, 15));
  net_give (inputs, GAME_ATTACKER_KILLS + role, grow (army->kills, 10));
  net_give (inputs, GAME_ATTACKER_COVER + role, ratio (army->cover, army->units + 1, 3));
  net_give (inputs, GAME_ATTACKER_WAITING + role, ratio (army->waiting, army->power, 1));
  net_give (inputs, GAME_ATTACKER_HIDDEN + role, ratio (army->hidden, army->units + 1, 1));
  net_give (inputs, GAME_ATTACKER_SUPPORT + role, grow (army->support, 40));
  net_give (inputs, GAME_ATTACKER_WAY + role, army->way * FULL / (12 * ONE_MOVE));
}

static void
describe_score (const Forces *forces, const Outlook *outlook, NetInputs *inputs)
{
  const Victory *victory = &forces->state->board->cards->victory;
  gint64 scale = (gint64) forces->scale * NET_ONE;
  gint64 margin = outlook->mean - (gint64) victory->target * NET_ONE + NET_ONE / 2;
  gint64 spread = square_root (outlook->variance) + scale / 16;
  gint64 exit = (gint64) victory->exit_points * outlook->exits_count;
  gint64 exits = forces->leavers * exit / FULL;
  gint64 spoils = forces->spoils * (NET_ONE / FULL);
  gint64 prizes = (gint64) (forces->of[ROLE_ATTACKER].prizes + forces->of[ROLE_DEFENDER].prizes) *
                  grow (forces->cards_left, 30) / 2;

  net_give (inputs, GAME_SURE_MARGIN, ratio (margin, 2 * spread, 2));
  net_give (inputs, GAME_SURE_MARGIN_WITH_EXITS, ratio (margin + exits, 2 * spread + exits, 2));
  net_give (inputs, GAME_SURE_MARGIN_WITH_SPOILS,
            ratio (margin + exits / 2 + spoils, 2 * spread + exits / 2 + prizes, 2));
  net_give (inputs, GAME_MARGIN, ratio (margin, scale, 2));
  net_give (inputs, GAME_SPREAD, ratio (spread, scale, 2));
  net_give (inputs, GAME_EXITS, ratio (exits, scale, 2));
  net_give (inputs, GAME_EXITS_NEAR, ratio (forces->near_leavers * exit / FULL, scale, 2));
  net_give (inputs, GAME_SPOILS, ratio (spoils, scale, 2));
  net_give (inputs, GAME_AHEAD, outlook->score >= victory->target ? FULL : 0);
  net_give (inputs, GAME_SCORE, ratio (outlook->score - victory->target, forces->scale, 2));
}

static void
describe_game (const Forces *forces, const Outlook *outlook, NetInputs *inputs)
{
  const Board *board = forces->state->board;
  const Army *attacker = &forces->of[ROLE_ATTACKER];
  const Army *defender = &forces->of[ROLE_DEFENDER];

  describe_score (forces, outlook, inputs);
  for (int role = 0; role < N_ROLES; role++)
    describe_army (forces, role, inputs);
  net_give (inputs, GAME_ANY, FULL);
  net_give (inputs, GAME_KINGS, defender->king - attacker->king);
  net_give (inputs, GAME_ENDING, fade (forces->cards_left, 8));
  net_give (inputs, GAME_LATE, fade (forces->cards_left, 60));
  net_give (inputs, GAME_POWER_LEAD, lead (attacker->power, defender->power, 1));
  net_give (inputs, GAME_STRENGTH_LEAD, lead (attacker->strength, defender->strength, 1));
  net_give (inputs, GAME_POINTS_LEAD, points_lead (board));
  net_give (inputs, GAME_TO_ACT, forces->to_act);
  net_give (inputs, GAME_FIRE_NOW,
            forces->to_act * grow (forces->to_act > 0 ? attacker->fire : defender->fire, 8) / FULL);
  net_give (inputs, GAME_SMALL, fade (attacker->power + defender->power, 12 * TYPICAL_POWER));
  net_give (inputs, GAME_FOG, board->fog ? FULL : 0);
}

static void
outlook_add (Outlook *outlook, gint64 points, gint64 chance)
{
  outlook->mean += points * chance;
  outlook->variance += points * points * chance * (NET_ONE - chance);
}

static void
outlook_begin (Outlook *outlook, const Forces *forces)
{
  const CardState *state = forces->state;
  int exits = state->exits * state->board->cards->victory.exit_points;

  outlook->mean = (gint64) forces->stakes.settled * NET_ONE;
  outlook->variance = 0;
  outlook->exits_count = NET_ONE;
  outlook->score = forces->stakes.settled + (state_exits_score (state) ? exits : 0);
  outlook->most = forces->stakes.settled + exits;
  for (int i = 0; i < state->board->n_objectives; i++)
    {
      gboolean for_defender = FALSE;
      int sides = count_scorers (state, i, &for_defender);

      outlook->is_won[i] = forecast_is_won (state, i);
      outlook->score += (sides * outlook->is_won[i] - for_defender) * stake_of_objective (state, i);
      outlook->most += (sides - for_defender) * stake_of_objective (state, i);
    }
}

/* @chance is that of its being won in the end. The turns until then are paid partly as it is now.
 */
static void
outlook_add_objective (Outlook *outlook, const CardState *state, int index, int chance)
{
  const Objective *objective = board_objective (state->board, index);
  int stake = stake_of_objective (state, index);
  int soon = objective->per_turn * (stakes_turns_left (state) + 1) / 3;
  gboolean for_defender = FALSE;
  int sides = count_scorers (state, index, &for_defender);

  outlook_add (outlook, (gint64) sides * (stake - soon), chance);
  outlook->mean +=
      ((gint64) sides * soon * outlook->is_won[index] - (gint64) for_defender * stake) * NET_ONE;
  if (objective->hex == state->board->cards->victory.exit_needs)
    outlook->exits_count = chance;
}

int
forecast_win (const Networks *networks,
              const Routes *routes,
              const CardState *state,
              Evidence *evidence)
{
  const Board *board = state->board;
  Forces forces;
  Outlook outlook;
  NetInputs shared;

  if (state->phase == PHASE_OVER)
    return state->winner == board->attacker ? NET_ONE : 0;

  forces_count (&forces, routes, state);
  outlook_begin (&outlook, &forces);
  shared.n = 0;
  describe_armies (&forces, &outlook, &shared);
  for (int i = 0; i < board->n_objectives; i++)
    {
      NetInputs *inputs = &evidence->objectives[i];

      inputs->n = shared.n;
      memcpy (inputs->of, shared.of, shared.n * sizeof *shared.of);
      describe_objective (&forces, &outlook, i, inputs);
      evidence->chances[i] =
          net_chance (net_run (&networks->of[NET_OBJECTIVE], &net_nothing, inputs));
      outlook_add_objective (&outlook, state, i, evidence->chances[i]);
    }
  outlook_add (&outlook, (gint64) state->exits * board->cards->victory.exit_points,
               outlook.exits_count);
  evidence->game.n = 0;
  describe_game (&forces, &outlook, &evidence->game);
  evidence->result = net_run (&networks->of[NET_GAME], &net_nothing, &evidence->game);
  return net_chance (evidence->result);
}

int
forecast_standing (const CardState *state)
{
  const Board *board = state->board;
  int power = 0;
  int full = 0;

  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      power += (board->units[unit].side == board->attacker ? 1 : -1) *
               unit_power (board, unit, state->units[unit].piece.steps);
      full += unit_power (board, unit, board->units[unit].n_steps);
    }
  return NET_ONE / FULL * ratio (power, full, 1) / 4 +
         NET_ONE / FULL * ratio (state_score (state).total, stakes_scale (board), 2) / 16;
}

void
forecast_suppose_hit (CardState *state, UnitId target)
{
  gboolean is_destroyed = state_take_step (state, target);

  if (script_play (state, (Cause){ .was_hit = TRUE, .unit = target }, NULL)
          ? state->phase != PHASE_OVER
          : is_destroyed)
    ending_check (state, NULL);
}
