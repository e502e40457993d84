#include "systems/cards/ai/moves.h"

#include "systems/cards/ai/formations.h"
#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/fog.h"

/* Beyond so many moves from its goal, a unit is on its approach march. */
#define APPROACH 8
/* For each quarter of its allowance towards a goal that wins the game. */
#define WINNING_STRIDE (4 * NET_ONE)
/* For closing to melee, as the clock runs out on a side that is losing. */
#define CHARGE (NET_ONE / 2)

/* In @hex or next to it. */
static int
count_friends (const Situation *situation, HexId hex)
{
  const Stack *stacks = state_stacks (situation->state, situation->side);
  const gint16 *neighbours = situation->board->hexes[hex].neighbours;
  int friends = stacks[hex] & STACK_FRIENDS;

#pragma GCC unroll 6
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    friends += neighbours[direction] != hex ? stacks[neighbours[direction]] & STACK_FRIENDS : 0;
  return friends;
}

static void
describe_purpose (const Appraisal *appraisal, const Purpose *purpose, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;

  net_give (inputs, TERM_RESERVE + (int) purpose->kind, 1);
  if (purpose->kind == PURPOSE_RESERVE)
    return;
  net_give (inputs, TERM_GOAL_FAR, MIN (12, purpose->time / ONE_MOVE));
  net_give (inputs, TERM_GOAL_NEAR, fronts_closeness (purpose->time));
  net_give (inputs, TERM_GOAL_IN_TIME, plan_timeliness (situation, purpose->time));
  net_give (inputs, TERM_GOAL_AHEAD, MIN (6, purpose->ahead));
  if (purpose->goal == GOAL_NONE)
    return;

  const Goal *goal = &situation->goals[purpose->goal];
  const Front *front = &appraisal->plan->fronts.of[purpose->goal];

  net_give (inputs, TERM_GOAL_WORTH, goal->worth);
  net_give (inputs, TERM_GOAL_DECISIVE, goal->decisive);
  net_give (inputs, TERM_GOAL_GUARDED, MIN (2, goal->garrison));
  net_give (inputs, TERM_GOAL_EARNS,
            goal->hex != HEX_NONE &&
                board_objective (situation->board, purpose->goal)->per_turn > 0);
  net_give (inputs, TERM_GOAL_GAP, CLAMP (purpose->gap, -16, 16));
  net_give (inputs, TERM_GOAL_LEAD, CLAMP ((front->ours_near - front->theirs_near) / 32, -12, 12));
  net_give (inputs, TERM_GOAL_RACE, CLAMP (front->foe_time - purpose->time, -12, 12));
}

static void
describe_abandoning (const Appraisal *appraisal, Mover *mover, int objective, NetInputs *inputs)
{
  const Goal *goal = &appraisal->situation->goals[objective];
  int foe_time = appraisal->plan->fronts.of[objective].foe_time;

  if (goal->garrison > 1)
    {
      net_give (inputs, TERM_THIN_OUT, 1);
      return;
    }
  net_give (inputs, TERM_ABANDON, 1);
  net_give (inputs, TERM_ABANDON_WORTH, goal->worth);
  net_give (inputs, TERM_ABANDON_THREAT, fronts_closeness (foe_time));
  net_give (inputs, TERM_ABANDON_DECISIVE, goal->decisive);
  mover->must_stay = goal->decisive && goal->ours && foe_time <= ONE_MOVE;
}

/* What the mover gives up by going anywhere. */
static void
describe_leaving (const Appraisal *appraisal, Mover *mover, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  const CardState *state = situation->state;
  const BoardHex *hex = &situation->board->hexes[mover->hex];
  Stack stack = state_stacks (state, state->side)[mover->hex];

  net_give (inputs, TERM_MOVE, 1);
  net_give (inputs, TERM_ON_ROAD, state->units[mover->unit].activity.moves > 0);
  net_give (inputs, TERM_SURCHARGE,
            state->round.face ? 0 : MIN (3, movement_surcharge (state, mover->unit, mover->hex)));
  net_give (inputs, TERM_COVER_HERE, MIN (4, hex->cover));
  net_give (inputs, TERM_SHOT_HERE, mover->here.shot);
  net_give (inputs, TERM_GAIN_HERE, mover->here.gain);
  net_give (inputs, TERM_DANGER_HERE, mover->here.danger);
  net_give (inputs, TERM_INVITED_HERE, mover->here.invited);
  net_give (inputs, TERM_GUNS_HERE, MIN (4, mover->here.guns));
  net_give (inputs, TERM_NEXT_DANGER_HERE, mover->here.next_danger);
  net_give (inputs, TERM_FOE_NEAR_HERE, closeness (mover->here.nearest));
  net_give (inputs, TERM_FRIENDS_HERE, MIN (4, count_friends (situation, mover->hex) - 1));
  net_give (inputs, stack & STACK_FREES ? TERM_LEAVE_FREE : TERM_UNSTACK,
            (stack & STACK_FRIENDS) > 1);
  if (hex->objective != OBJECTIVE_NONE)
    describe_abandoning (appraisal, mover, hex->objective, inputs);
}

void
moves_describe_mover (Appraisal *appraisal, UnitId unit, Mover *mover, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  const CardState *state = situation->state;

  mover->unit = unit;
  mover->hex = state->units[unit].piece.hex;
  mover->type = &situation->board->units[unit];
  mover->steps = state->units[unit].piece.steps;
  mover->purpose = plan_choose (appraisal->plan, unit);
  mover->course = plan_course (appraisal->plan, unit, &mover->purpose);
  mover->must_stay = mover->is_committed = FALSE;
  exchange_find_duels (&appraisal->exchange, situation, unit, FALSE, &mover->duels);
  appraisal_describe_unit (appraisal, unit, inputs);
  describe_purpose (appraisal, &mover->purpose, inputs);
  net_give (inputs, TERM_FAST, CLAMP (mover->type->move - 1, 0, 4));
  if (mover->hex != HEX_NONE)
    {
      mover->distance = course_distance (mover->course, mover->hex);
      mover->here = exchange_at (situation, &mover->duels, mover->hex);
      mover->command = formation_cohesion (state, unit, mover->hex);
      mover->is_committed = mover->purpose.time > 0 && mover->here.guns == 0 &&
                            mover->here.stalkers == 0 && mover->here.next_shot == 0;
      describe_leaving (appraisal, mover, inputs);
      return;
    }
  mover->here = (Exposure){ 0 };
  mover->command = 0;
  mover->distance = ROUTE_NONE;
  for (int i = 0; i < mover->type->n_starts; i++)
    mover->distance =
        MIN (mover->distance, course_distance (mover->course, mover->type->starts[i]));
  net_give (inputs, state->phase == PHASE_SET_UP ? TERM_PLACE : TERM_ENTER, 1);
}

static Term
pull_of (const Goal *goal)
{
  if (!goal->ours)
    return goal->garrison > 0 ? TERM_PULL_GUARDED : TERM_PULL_EMPTY;
  if (goal->nearest_enemy > 4)
    return TERM_PULL_SAFE;
  return goal->garrison > 0 ? TERM_PULL_BESIEGED : TERM_PULL_EXPOSED;
}

static void
describe_pulls (const Situation *situation, const Mover *mover, HexId to, NetInputs *inputs)
{
  const gint16 *before =
      routes_from (situation->routes, mover->unit, mover->hex != HEX_NONE ? mover->hex : to);
  const gint16 *after = routes_from (situation->routes, mover->unit, to);
  int pulls[TERM_PULL_SAFE + 1 - TERM_PULL_EMPTY] = { 0 };

  for (int i = 0; i < situation->board->n_objectives; i++)
    pulls[pull_of (&situation->goals[i]) - TERM_PULL_EMPTY] +=
        situation->goals[i].worth *
        (closeness (after[i]) - (mover->hex != HEX_NONE ? closeness (before[i]) : 0));
  for (int i = 0; i < (int) G_N_ELEMENTS (pulls); i++)
    net_give (inputs, TERM_PULL_EMPTY + i, CLAMP (pulls[i], -40, 40));
}

/* How much nearer @to is than the objectives are to where the enemy's first unit starts. */
static int
find_forwardness (const Situation *situation, const Mover *mover, HexId to)
{
  const Board *board = situation->board;
  const UnitList *enemies = &board->ground[enemy_of (situation->side)];

  for (int i = 0; i < enemies->n && mover->purpose.hex != HEX_NONE; i++)
    {
      HexId start = fronts_base (board, enemies->ids[i], HEX_NONE);

      if (start != HEX_NONE)
        return board_distance (board, start, mover->purpose.hex) -
               board_distance (board, start, to);
    }
  return 0;
}

static void
describe_progress (const Situation *situation,
                   const Mover *mover,
                   HexId to,
                   Findings *findings,
                   NetInputs *inputs)
{
  const CardState *state = situation->state;
  const Trail *trail = &state->units[mover->unit].trail;
  int distance = course_distance (mover->course, to);
  int gained = mover->distance - distance;
  int ago = trail_find (trail, to);

  findings->stride = moves_stride (mover->type, gained);
  net_give (inputs, TERM_ARRIVE, distance == 0 && mover->course.distances != NULL);
  describe_pulls (situation, mover, to, inputs);
  if (mover->hex == HEX_NONE)
    {
      net_give (inputs, TERM_STRIDE, MAX (0, findings->stride));
      net_give (inputs, TERM_DETOUR, CLAMP (-gained, 0, 6));
      net_give (inputs, TERM_WAIVED, activation_enters_free (state, mover->unit, to));
      if (state->phase == PHASE_SET_UP)
        net_give (inputs, TERM_FORWARD, CLAMP (find_forwardness (situation, mover, to), -4, 4));
      return;
    }
  net_give (inputs, TERM_STRIDE, findings->stride);
  net_give (inputs, TERM_ADVANCE, gained > 0);
  net_give (inputs, TERM_RETREAT, gained < 0);
  net_give (inputs, ago < trail->n_quiet ? TERM_UNDO : TERM_RETURN, ago < trail->n);
  if (mover->purpose.goal != GOAL_NONE && situation->goals[mover->purpose.goal].wins)
    findings->bonus += WINNING_STRIDE * (findings->stride + (distance == 0 ? 4 : 0));
}

static void
describe_ground (const Situation *situation, const Mover *mover, HexId to, NetInputs *inputs)
{
  const Board *board = situation->board;
  HexId from = mover->hex != HEX_NONE ? mover->hex : to;
  int farther =
      board_range (board, mover->unit, to) -
      (mover->hex != HEX_NONE ? board_range (board, mover->unit, from) : mover->type->range);
  int higher = board->hexes[to].level - (mover->hex != HEX_NONE ? board->hexes[from].level : 0);

  net_give (inputs, TERM_GROUND_GAINED, situation->first_layer[to] - situation->first_layer[from]);
  net_give (inputs, TERM_COVER_THERE, MIN (4, board->hexes[to].cover));
  net_give (inputs, TERM_CONCEALED_THERE, board->fog && board->hexes[to].conceals);
  net_give (inputs, TERM_OUTLOOK_THERE, situation->outlooks[to]);
  net_give (inputs, TERM_RANGE_GAINED, CLAMP (farther, -2, 2));
  net_give (inputs, TERM_HEIGHT_GAINED, board->cards->uphill_cover > 0 ? CLAMP (higher, -2, 2) : 0);
}

static void
describe_contact (const Situation *situation,
                  const Mover *mover,
                  const Exposure *there,
                  NetInputs *inputs)
{
  const Exposure *here = &mover->here;
  int worse = there->danger - here->danger;

  net_give (inputs, TERM_NEXT_SHOT_THERE, there->next_shot);
  net_give (inputs, TERM_NEXT_DANGER_THERE, there->next_danger);
  net_give (inputs, TERM_STALKERS_THERE, MIN (4, there->stalkers));
  net_give (inputs, TERM_FOE_NEAR_THERE, closeness (there->nearest));
  net_give (inputs, TERM_DANGER_FRAGILE, mover->steps == 1 ? worse : 0);
  net_give (inputs, TERM_DANGER_PRIZE, worse * situation->prizes[mover->unit]);
  net_give (inputs, TERM_AIM_PRIZE, there->prize - here->prize);
  net_give (inputs, TERM_AIM_OBJECTIVE, there->objective - here->objective);
  net_give (inputs, TERM_TOO_CLOSE, MIN (4, there->excess) - MIN (4, here->excess));
  if (there->guns == 0 && there->targets == 0)
    return;
  net_give (inputs, TERM_SHOT_THERE, there->shot);
  net_give (inputs, TERM_GAIN_THERE, there->gain);
  net_give (inputs, TERM_TARGETS_THERE, MIN (4, there->targets));
  net_give (inputs, TERM_SUPPORT, MIN (3, there->support));
  net_give (inputs, TERM_BACKING, MIN (5, there->backing));
  net_give (inputs, TERM_DANGER_THERE, there->danger);
  net_give (inputs, TERM_INVITED_THERE, there->invited);
  net_give (inputs, TERM_GUNS_THERE, MIN (4, there->guns));
  net_give (inputs, TERM_UNANSWERED, there->danger == 0);
  net_give (inputs, TERM_OUTRANGED, there->shot == 0);
  net_give (inputs, TERM_CLOSE_IN, there->danger > 0 && here->danger == 0);
}

static void
describe_company (const Situation *situation, const Mover *mover, HexId to, NetInputs *inputs)
{
  Stack stack = state_stacks (situation->state, situation->side)[to];
  const Goal *goal = situation_goal_at (situation, to);
  gboolean counts_itself =
      mover->hex != HEX_NONE && board_distance (situation->board, mover->hex, to) == 1;

  net_give (inputs, TERM_FRIENDS_THERE,
            CLAMP (count_friends (situation, to) - counts_itself, 0, 4));
  net_give (inputs, mover->type->free || (stack & STACK_FREES) ? TERM_JOIN_FREE : TERM_STACK,
            (stack & STACK_FRIENDS) != 0);
  net_give (inputs, TERM_INTO_AIR_COVER, (stack & STACK_COVERED) != 0);
  net_give (inputs, TERM_BLOCK, (situation->marks[to] & MARK_OUR_DOORSTEP) != 0);
  if (goal != NULL)
    net_give (inputs,
              !goal->ours                    ? TERM_CAPTURE
              : (stack & STACK_FRIENDS) == 0 ? TERM_MAN
                                             : TERM_REINFORCE,
              goal->worth);
}

static gboolean
is_unsearched (const Situation *situation, UnitId unit, HexId hex)
{
  return situation->board->hexes[hex].conceals &&
         !sensing_shows (situation->sensed, hex, fog_domains (situation->board, unit, hex));
}

/* Returns whether it searches any ground. */
static gboolean
describe_scouting (const Situation *situation, UnitId unit, HexId to, NetInputs *inputs)
{
  int searched = 0;

  for (Direction direction = 0; situation->unseen > 0 && direction < N_DIRECTIONS; direction++)
    searched += is_unsearched (situation, unit, situation->board->hexes[to].neighbours[direction]);
  net_give (inputs, TERM_SCOUT, MIN (3, searched));
  net_give (inputs, TERM_PROBE, is_unsearched (situation, unit, to));
  net_give (inputs, TERM_PROBE_KNOWN, (situation->marks[to] & MARK_FOE) != 0);
  return searched > 0;
}

Findings
moves_describe (const Appraisal *appraisal, const Mover *mover, HexId to, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  const Goal *goal = situation_goal_at (situation, to);
  Exposure there = exchange_at (situation, &mover->duels, to);
  Findings findings = {
    .hex = to,
    .offence = threats_of_moving_to (situation, to, &there),
    .defence = (there.guns == 0 ? threats_to_unit (mover->here.guns, mover->steps) : 0) |
               threats_to_objective (situation, to),
    .is_futile = mover->must_stay && (goal == NULL || goal->ours),
    .is_safer = there.danger != mover->here.danger ? there.danger < mover->here.danger
                                                   : there.next_danger < mover->here.next_danger,
  };

  describe_progress (situation, mover, to, &findings, inputs);
  describe_ground (situation, mover, to, inputs);
  describe_contact (situation, mover, &there, inputs);
  describe_company (situation, mover, to, inputs);
  if (situation->board->fog)
    findings.scouts = describe_scouting (situation, mover->unit, to, inputs);
  if (mover->type->formations != 0)
    {
      int rallied = formation_cohesion (situation->state, mover->unit, to) - mover->command;

      net_give (inputs, TERM_COMMAND_GAINED, CLAMP (rallied, -3, 3));
      findings.rallies = rallied > 0;
    }
  if (mover->type->melee && there.targets > 0 && mover->here.targets == 0)
    findings.bonus += CHARGE * situation->hurry;
  findings.is_overdue = !situation->winning && mover->purpose.time > APPROACH * ONE_MOVE &&
                        (mover->hex == HEX_NONE || findings.stride > 0) && there.guns == 0;
  return findings;
}

Findings
moves_describe_exit (const Appraisal *appraisal, const Mover *mover, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  const CardState *state = situation->state;
  const Victory *victory = &situation->board->cards->victory;
  gboolean counts = state_exits_score (state);
  gboolean decisive =
      counts && situation->shortfall > 0 && situation->shortfall <= victory->exit_points;

  net_give (inputs, TERM_EXIT, 1);
  net_give (inputs, TERM_STRIDE, mover->purpose.goal == situation->board->n_objectives ? 4 : 0);
  return (Findings){
    .hex = mover->hex,
    .offence = threat_if (TRUE, decisive ? THREAT_DECISIVE : THREAT_OBJECTIVE),
    /* Rule 6.4: the last unit to leave hands the enemy every objective. */
    .is_futile = situation->side != situation->board->attacker || !counts || mover->must_stay ||
                 (state->in_play[situation->side] == 1 &&
                  state_safe_points (state, state->exits + 1) < victory->target),
  };
}
