#include "systems/cards/ai/plan.h"

#include "systems/cards/ai/noise.h"

enum
{
#define INPUT(name) IN_##name,
#include "systems/cards/ai/purpose-inputs.def"
#undef INPUT
};

/* Two things are not left to training: a unit keeps to the goal that it last stepped towards, and
 * makes for one that wins the game. */
#define PERSISTENCE NET_ONE
#define WINNING_GOAL (8 * NET_ONE)

Plan *
plan_new (const Net *net, const Situation *situation)
{
  Plan *plan = g_new0 (Plan, 1);

  plan->net = net;
  plan->situation = situation;
  return plan;
}

void
plan_free (Plan *plan)
{
  for (int i = 0; i < N_CHASES; i++)
    g_free (plan->chases[i].distances);
  g_free (plan);
}

static void
describe_unit (const Situation *situation, UnitId unit, NetInputs *inputs)
{
  const Board *board = situation->board;
  const Piece *piece = &situation->state->units[unit].piece;

  net_give (inputs, IN_ANY, 1);
  net_give (inputs, IN_ATTACKER, situation->side == board->attacker);
  net_give (inputs, IN_WINNING, situation->winning);
  net_give (inputs, IN_MARGIN, situation->margin);
  net_give (inputs, IN_TIME, MIN (24, situation->cards_left / 8));
  net_give (inputs, IN_LATE, situation->late);
  net_give (inputs, IN_ODDS, situation->odds);
  net_give (inputs, IN_UNSEEN, situation->unseen);
  net_give (inputs, IN_FEW, MAX (0, 8 - situation->state->in_play[situation->side]));
  net_give (inputs, IN_STEPS, piece->steps);
  net_give (inputs, IN_FIREPOWER, unit_firepower (board, unit, piece->steps));
  net_give (inputs, IN_PRIZE, situation->prizes[unit]);
  net_give (inputs, IN_FAST, CLAMP (board->units[unit].move - 1, 0, 4));
  net_give (inputs, IN_OFF_MAP, piece->hex == HEX_NONE);
  net_give (inputs, IN_SHELTERED,
            piece->hex != HEX_NONE ? MIN (3, board->hexes[piece->hex].cover) : 0);
}

/* @part in eighths of @whole, up to two wholes. */
static int
eighths (int part, int whole)
{
  return part >= 2 * MAX (1, whole) ? 16 : 8 * MAX (0, part) / MAX (1, whole);
}

static void
describe_goal (const Plan *plan, UnitId unit, const Purpose *purpose, NetInputs *inputs)
{
  const Situation *situation = plan->situation;
  const Board *board = situation->board;
  const Goal *goal = &situation->goals[purpose->goal];
  const Front *front = &plan->fronts.of[purpose->goal];
  int own_steps = purpose->time == 0 ? situation->state->units[unit].piece.steps : 0;
  gboolean exits = purpose->goal == board->n_objectives;

  net_give (inputs, IN_EXIT, exits);
  net_give (inputs, IN_EXIT_WAITS, exits && !state_exits_score (situation->state));
  net_give (inputs, IN_WORTH, goal->worth);
  net_give (inputs, IN_DECISIVE, goal->decisive);
  net_give (inputs, IN_NEEDED, eighths (goal->swing, situation_lack (situation)));
  net_give (inputs, IN_ESSENTIAL, eighths (goal->swing, plan->fronts.slack + 1));
  net_give (inputs, IN_FIRST, purpose->ahead == 0);
  net_give (inputs, IN_AHEAD, MIN (6, purpose->ahead));
  net_give (inputs, IN_OURS_NEAR, MIN (24, front->ours_near / 32));
  if (goal->hex == HEX_NONE)
    return;
  net_give (inputs, IN_EARNS, board_objective (board, purpose->goal)->per_turn > 0);
  net_give (inputs, IN_COVER, MIN (3, board->hexes[goal->hex].cover));
  net_give (inputs, IN_MANNED, MIN (4, front->our_steps - own_steps));
  net_give (inputs, IN_GUARDED, MIN (4, front->their_steps));
  net_give (inputs, IN_THEIRS_NEAR, MIN (24, front->theirs_near / 32));
  net_give (inputs, IN_THEIRS_FAR, MIN (24, front->theirs_far / 64));
  net_give (inputs, IN_FOE_NEAR, fronts_closeness (front->foe_time));
  net_give (inputs, IN_EXPOSED,
            goal->ours && purpose->ahead == 0 ? MAX (0, 8 - front->foe_time / ONE_MOVE) : 0);
  net_give (inputs, IN_RACE, CLAMP (front->foe_time - purpose->time, -12, 12));
}

static void
describe_quarry (const Plan *plan, UnitId unit, const Purpose *purpose, NetInputs *inputs)
{
  const Situation *situation = plan->situation;
  const UnitState *units = situation->state->units;
  UnitId quarry = situation->foes[purpose->foe].unit;
  const BoardUnit *ours = &situation->board->units[unit];
  const BoardUnit *theirs = &situation->board->units[quarry];
  int edge = ours->factors[units[unit].piece.steps][theirs->unit_class] -
             theirs->factors[units[quarry].piece.steps][ours->unit_class];

  net_give (inputs, IN_FIRST, purpose->ahead == 0);
  net_give (inputs, IN_AHEAD, MIN (6, purpose->ahead));
  net_give (inputs, IN_MENACE, plan->fronts.menaces[purpose->foe]);
  net_give (inputs, IN_QUARRY_PRIZE, situation->prizes[quarry]);
  net_give (inputs, IN_QUARRY_STEPS, units[quarry].piece.steps);
  net_give (inputs, IN_QUARRY_EDGE, CLAMP (edge, -6, 6));
}

static void
describe_purpose (const Plan *plan, UnitId unit, const Purpose *purpose, NetInputs *inputs)
{
  net_give (inputs, IN_RESERVE + (int) purpose->kind, 1);
  if (purpose->kind == PURPOSE_RESERVE)
    return;
  net_give (inputs, IN_PRESS, purpose->kind == PURPOSE_ASSAULT && !plan->situation->winning);
  net_give (inputs, IN_FAR, MIN (16 * ONE_MOVE, purpose->time));
  net_give (inputs, IN_NEAR, fronts_closeness (purpose->time));
  net_give (inputs, IN_THERE, purpose->time == 0);
  net_give (inputs, IN_IN_TIME, plan_timeliness (plan->situation, purpose->time));
  if (purpose->goal != GOAL_NONE)
    describe_goal (plan, unit, purpose, inputs);
  else if (purpose->kind == PURPOSE_INTERCEPT)
    describe_quarry (plan, unit, purpose, inputs);
}

/* Of those that are as near, the first listed counts as the nearer. */
static Purpose
make_for_goal (const Plan *plan, int goal, int index)
{
  const Situation *situation = plan->situation;
  const guint8 *times = plan->fronts.of[goal].times;
  Purpose purpose = { .kind = situation->goals[goal].ours ? PURPOSE_GARRISON : PURPOSE_ASSAULT,
                      .goal = goal,
                      .hex = situation->goals[goal].hex,
                      .time = times[index] };
  int counted = 0;

  for (int i = 0, n = situation->board->ground[situation->side].n; i < n; i++)
    {
      purpose.ahead += times[i] < purpose.time + (i < index);
      purpose.gap += times[i] != TIME_NEVER ? MIN (times[i] - purpose.time, 6 * ONE_MOVE) : 0;
      counted += times[i] != TIME_NEVER;
    }
  purpose.gap /= MAX (1, counted);
  return purpose;
}

static Purpose
make_for_hex (const Situation *situation, UnitId unit, HexId from, PurposeKind kind, HexId hex)
{
  int distance = board_distance (situation->board, from, hex);
  Purpose purpose = { .kind = kind,
                      .goal = GOAL_NONE,
                      .hex = hex,
                      .time = fronts_time (&situation->board->units[unit], distance) };

  for (int i = 0; i < situation->n_friends; i++)
    purpose.ahead += board_distance (situation->board, situation->friend_hexes[i], hex) < distance;
  return purpose;
}

/* The nearest foe, but one that is a prize or a menace counts as nearer. Unless @any will do, it
 * has to be one of those. Its index, or -1. */
static int
find_quarry (const Plan *plan, UnitId unit, HexId from, gboolean any)
{
  const Situation *situation = plan->situation;
  int move = routes_gait (situation->routes, unit)->move;
  int least = G_MAXINT;
  int best = -1;

  for (int i = 0; i < situation->n_foes; i++)
    {
      const Foe *foe = &situation->foes[i];
      int interest = plan->fronts.menaces[i] + 2 * situation->prizes[foe->unit];
      int cost = 2 * board_distance (situation->board, from, foe->hex) - move * interest;

      if (cost < least && (any || interest > 0))
        {
          least = cost;
          best = i;
        }
    }
  return best;
}

/* A side that is losing keeps no reserve. */
static int
list_purposes (const Plan *plan, UnitId unit, Purpose *purposes)
{
  const Situation *situation = plan->situation;
  const Board *board = situation->board;
  HexId from = fronts_base (board, unit, situation->state->units[unit].piece.hex);
  gboolean can_gain = FALSE;
  int index = 0;
  int n = 0;

  while (board->ground[situation->side].ids[index] != unit)
    index++;
  for (int goal = 0; goal < situation->routes->n_goals; goal++)
    if (plan->fronts.of[goal].wanted && plan->fronts.of[goal].times[index] != TIME_NEVER)
      {
        purposes[n++] = make_for_goal (plan, goal, index);
        can_gain |= !situation->goals[goal].ours;
      }

  gboolean is_stuck = !situation->winning && !can_gain;
  int foe = find_quarry (plan, unit, from, is_stuck);

  if (foe >= 0)
    {
      purposes[n] =
          make_for_hex (situation, unit, from, PURPOSE_INTERCEPT, situation->foes[foe].hex);
      purposes[n++].foe = foe;
    }
  else if (is_stuck)
    purposes[n++] = make_for_hex (situation, unit, from, PURPOSE_ASSAULT,
                                  situation_search_hex (situation, unit));
  if (situation->winning || n == 0)
    purposes[n++] = (Purpose){ .kind = PURPOSE_RESERVE, .goal = GOAL_NONE, .hex = HEX_NONE };
  return n;
}

static int
find_bonus (const Plan *plan, UnitId unit, const Purpose *purpose)
{
  const Situation *situation = plan->situation;
  const UnitState *own = &situation->state->units[unit];
  /* With every other seed, the whole side has the same noise. */
  guint64 key = (guint64) (plan->noise_seed % 2 == 0 ? 0 : unit) << 16 |
                (guint64) (purpose->goal + 1) << 8 |
                (purpose->goal == GOAL_NONE ? purpose->kind : 0);
  int bonus = plan->noise_seed != 0 ? noise_at (plan->noise_seed, key) : 0;

  if (purpose->goal == GOAL_NONE)
    return bonus;
  if (own->trail.n > 0 && own->piece.hex != HEX_NONE &&
      routes_from (situation->routes, unit, own->piece.hex)[purpose->goal] <
          routes_from (situation->routes, unit, own->trail.hexes[0])[purpose->goal])
    bonus += PERSISTENCE;
  return bonus + (situation->goals[purpose->goal].wins ? WINNING_GOAL : 0);
}

int
plan_list (Plan *plan, UnitId unit, Purpose *purposes, NetInputs *inputs)
{
  NetInputs shared;
  NetInputs own;
  NetRow start;

  if (!plan->is_read)
    fronts_read (&plan->fronts, plan->situation);
  plan->is_read = TRUE;
  shared.n = 0;
  describe_unit (plan->situation, unit, &shared);
  net_add (plan->net, &net_nothing, shared.of, shared.n, &start);

  int n = list_purposes (plan, unit, purposes);

  for (int i = 0; i < n; i++)
    {
      own.n = 0;
      describe_purpose (plan, unit, &purposes[i], &own);
      purposes[i].value = net_run (plan->net, &start, &own) + find_bonus (plan, unit, &purposes[i]);
      if (inputs != NULL)
        {
          inputs[i] = shared;
          describe_purpose (plan, unit, &purposes[i], &inputs[i]);
        }
    }
  return n;
}

Purpose
plan_choose (Plan *plan, UnitId unit)
{
  Purpose purposes[MAX_PURPOSES];
  int n = plan_list (plan, unit, purposes, NULL);
  int best = 0;

  for (int i = 1; i < n; i++)
    if (purposes[i].value > purposes[best].value)
      best = i;
  return purposes[best];
}

static const gint16 *
find_chase (Plan *plan, UnitId unit, HexId hex)
{
  const Routes *routes = plan->situation->routes;
  const Gait *gait = routes_gait (routes, unit);
  Chase *chase = &plan->chases[(hex + 23 * routes->gait_of[unit]) % N_CHASES];

  if (chase->distances == NULL)
    chase->distances = g_new (gint16, routes->board->n_hexes);
  else if (chase->gait == gait && chase->hex == hex && chase->revision == routes->revision)
    return chase->distances;
  chase->gait = gait;
  chase->hex = hex;
  chase->revision = routes->revision;
  for (HexId other = 0; other < routes->board->n_hexes; other++)
    chase->distances[other] = other == hex ? 0 : ROUTE_NONE;
  routes_spread (routes, gait, chase->distances);
  return chase->distances;
}

Course
plan_course (Plan *plan, UnitId unit, const Purpose *purpose)
{
  const Routes *routes = plan->situation->routes;

  if (purpose->goal != GOAL_NONE)
    return (Course){ routes_gait (routes, unit)->distances + purpose->goal, routes->n_goals };
  return (Course){ purpose->hex != HEX_NONE ? find_chase (plan, unit, purpose->hex) : NULL, 1 };
}
