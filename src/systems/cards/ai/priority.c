#include "systems/cards/ai/priority.h"

#include "systems/cards/ai/formations.h"
#include "systems/cards/ai/march.h"
#include "systems/cards/ai/priority-sum.h"
#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/fog.h"

/* Beyond this many hexes from its goal, a unit is on its approach march. */
#define APPROACH 8
/* For marching through an area in which an event pays the enemy. */
#define TOLL (30 * POINT)

/* Adds the higher of the two maps, and tells whether a table gave it. */
static gboolean
add_maps (Sum *sum, HexId hex, Threats offence, Threats defence)
{
  const Situation *situation = sum->situation;
  Threat ours = threats_class (offence);
  Threat theirs = threats_class (defence);
  gboolean defends =
      theirs != THREAT_QUIET &&
      (ours == THREAT_QUIET || threats_priority (situation, hex, theirs, COLUMN_DEFENCE) >
                                   threats_priority (situation, hex, ours, COLUMN_OFFENCE));

  sum->verdict.threat = defends ? theirs : ours;
  sum->verdict.column = defends ? COLUMN_DEFENCE : COLUMN_OFFENCE;

  int cell = weights_cell (sum->verdict.threat, sum->verdict.column);
  if (situation->role_weights[cell] != 0)
    add (sum, cell, POINT);
  else
    sum->verdict.value += situation->first_layer[hex] * POINT;
  return situation->role_weights[cell] != 0;
}

/* The highest card with which an enemy would hit the mover in @hex. */
static int
danger_at (const Situation *situation, const Mover *mover, HexId hex)
{
  return shot_highest_card (
      (ShotTerms){ .factor = situation->ground[hex].danger[mover->type->unit_class],
                   .cover = situation->board->hexes[hex].cover });
}

static Aim
aim_from (const Situation *situation, const Mover *mover, HexId hex)
{
  return mover->nearby != NULL
             ? bearing_aim (situation, mover->unit, hex, mover->nearby)
             : situation_usual_aim (situation, mover->type->factors[mover->steps], hex);
}

/* In format 2 it fills @nearby, which must last as long as the mover; in format 1 that is NULL. */
static Mover
describe_mover (const Situation *situation, UnitId unit, Nearby *nearby)
{
  const Piece *piece = &situation->state->units[unit].piece;
  Mover mover = { .unit = unit,
                  .hex = piece->hex,
                  .type = &situation->board->units[unit],
                  .steps = piece->steps,
                  .nearby = nearby };

  if (nearby != NULL)
    bearing_find_nearby (situation, unit, nearby);
  if (mover.hex == HEX_NONE)
    {
      mover.errand = errand_choose (situation, unit, mover.type->starts[mover.type->n_starts / 2]);
      mover.distance = ROUTE_NONE;
      for (int i = 0; i < mover.type->n_starts; i++)
        mover.distance =
            MIN (mover.distance, errand_distance (situation, &mover.errand, mover.type->starts[i]));
      return mover;
    }

  mover.errand = errand_choose (situation, unit, mover.hex);
  mover.distance = errand_distance (situation, &mover.errand, mover.hex);
  mover.danger = danger_at (situation, &mover, mover.hex);
  mover.aim = aim_from (situation, &mover, mover.hex);
  if (nearby != NULL)
    mover.command = formation_cohesion (situation->state, unit, mover.hex);
  return mover;
}

/* Getting two actions for the price of one. */
static void
add_activation (Sum *sum, UnitId unit)
{
  const CardState *state = sum->situation->state;
  HexId hex = state->units[unit].piece.hex;
  Stack stack = state_stacks (state, state->side)[hex];
  int others = (stack & STACK_FRIENDS) - 1;

  if (G_UNLIKELY (state->board->extended))
    sum->verdict = extras_add_activation (*sum, unit);
  if (state->round.face)
    add (sum, TERM_FACE_STACK, state->round.face_used ? 0 : others);
  else if (activation_donor (state, unit) != UNIT_NONE)
    add (sum, TERM_WAIVED, 1);
  else
    add (sum, TERM_OPENS_WAIVER, others > 0 && (stack & STACK_FREES) != 0);
}

static void
add_abandoning (Sum *sum, const Goal *goal)
{
  if (goal->garrison > 1)
    {
      add (sum, TERM_THIN_OUT, 1);
      return;
    }
  add (sum, TERM_ABANDON, 1);
  add (sum, TERM_ABANDON_THREAT, MAX (0, 4 - goal->nearest_enemy));
  add (sum, TERM_ABANDON_DECISIVE, goal->decisive);
}

/* What the mover gives up by going anywhere. */
static void
add_leaving (Sum *sum, const Mover *mover)
{
  const Situation *situation = sum->situation;
  const CardState *state = situation->state;

  if (mover->hex == HEX_NONE)
    {
      add (sum, TERM_ENTER, 1);
      add (sum, TERM_ENTER_HURRY, situation->hurry);
      return;
    }

  Stack stack = state_stacks (state, state->side)[mover->hex];
  int objective = situation->board->hexes[mover->hex].objective;
  add_activation (sum, mover->unit);
  add (sum, TERM_MOVE, 1);
  add (sum, TERM_SURCHARGE,
       state->round.face ? 0 : MIN (3, movement_surcharge (state, mover->unit, mover->hex)));
  add (sum, TERM_DANGER_HERE, mover->danger);
  add (sum, TERM_GUNS_HERE, MIN (4, situation->ground[mover->hex].guns));
  add (sum, TERM_SHOT_HERE, mover->aim.shot);
  add (sum, TERM_FRIENDS_HERE, MIN (4, situation->ground[mover->hex].friends - 1));
  add (sum, stack & STACK_FREES ? TERM_LEAVE_FREE : TERM_UNSTACK, (stack & STACK_FRIENDS) > 1);
  if (objective != OBJECTIVE_NONE)
    add_abandoning (sum, &situation->goals[objective]);
  if (mover->nearby != NULL)
    sum->verdict = extras_add_leaving (*sum, mover);
}

static int
closeness (int distance)
{
  static const int by_distance[] = { 12, 8, 5, 3, 2, 1, 0 };

  return by_distance[MIN (distance, (int) G_N_ELEMENTS (by_distance) - 1)];
}

static void
add_march (Sum *sum, const Mover *mover, HexId to, int gained)
{
  const Situation *situation = sum->situation;
  const gint16 *before = routes_from (situation->routes, mover->unit, mover->hex);
  const gint16 *after = routes_from (situation->routes, mover->unit, to);

  for (int i = 0; i < situation->board->n_objectives; i++)
    add (sum, situation->goals[i].pull,
         situation->worth[i] * (closeness (after[i]) - closeness (before[i])));
  add (sum, TERM_MARCH_BACK, gained < 0);
  if (gained <= 0)
    return;

  sum->verdict.advances = TRUE;
  add (sum,
       mover->errand.goal >= 0 && situation->goals[mover->errand.goal].ours ? TERM_MARCH_TO_HOLD
                                                                            : TERM_MARCH_TO_TAKE,
       1);
  add (sum, TERM_MARCH_FAR, mover->distance > 4);
  add (sum, TERM_MARCH_HURRY, situation->hurry);
  add (sum, TERM_MARCH_POWER,
       CLAMP (unit_power (situation->board, mover->unit, mover->steps) - 16, -8, 8));
  add (sum, TERM_MARCH_ODDS, situation->odds);
}

/* Whoever waits shoots first, so a unit should come under fire in company, on a big card. */
static void
add_contact (Sum *sum, const Mover *mover, HexId to, Aim aim)
{
  const Situation *situation = sum->situation;
  int danger = danger_at (situation, mover, to);
  int shot = aim.shot;

  add (sum, TERM_DANGER_FRAGILE, mover->steps == 1 ? danger - mover->danger : 0);
  if (danger == 0 && shot == 0)
    return;

  add (sum, TERM_DANGER_THERE, danger);
  add (sum, TERM_DANGER_HURRY, danger * situation->hurry);
  add (sum, TERM_DANGER_INITIATIVE, danger * situation->initiative);
  add (sum, TERM_GUNS_THERE, MIN (4, situation->ground[to].guns));
  add (sum, TERM_SHOT_THERE, shot);
  add (sum, TERM_UNANSWERED, danger == 0);
  add (sum, TERM_OUTRANGED, shot == 0);
  add (sum, TERM_SUPPORT, MIN (3, aim.support));
  if (danger > 0 && mover->danger == 0)
    {
      add (sum, TERM_CLOSE_IN, 1);
      add (sum, TERM_CLOSE_IN_POINTS, situation->state->round.points_left);
      add (sum, TERM_CLOSE_IN_MASSED,
           mover->hex == HEX_NONE ? 0 : MIN (4, situation->ground[mover->hex].friends - 1));
    }
}

static void
add_company (Sum *sum, const Mover *mover, HexId to)
{
  const Situation *situation = sum->situation;
  Stack stack = state_stacks (situation->state, situation->side)[to];
  int objective = situation->board->hexes[to].objective;
  gboolean counts_itself =
      mover->hex != HEX_NONE &&
      (mover->nearby == NULL || board_distance (situation->board, mover->hex, to) == 1);

  add (sum, TERM_FRIENDS_THERE, CLAMP (situation->ground[to].friends - counts_itself, 0, 4));
  add (sum, mover->type->free || (stack & STACK_FREES) ? TERM_JOIN_FREE : TERM_STACK,
       (stack & STACK_FRIENDS) != 0);
  add (sum, TERM_INTO_AIR_COVER, (stack & STACK_COVERED) != 0);
  if (objective == OBJECTIVE_NONE)
    return;

  if (situation->goals[objective].ours)
    add (sum, (stack & STACK_FRIENDS) == 0 ? TERM_GARRISON : TERM_REINFORCE, 1);
  else
    {
      add (sum, TERM_CAPTURE_WORTH, situation->worth[objective]);
      add (sum, TERM_CAPTURE_LATE, situation->late);
    }
}

static gboolean
is_unsearched (const Situation *situation, UnitId unit, HexId hex)
{
  return situation->board->hexes[hex].conceals &&
         !sensing_shows (situation->sensed, hex, fog_domains (situation->board, unit, hex));
}

static void
add_scouting (Sum *sum, const Mover *mover, HexId to)
{
  const Situation *situation = sum->situation;
  int searched = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    searched +=
        is_unsearched (situation, mover->unit, situation->board->hexes[to].neighbours[direction]);
  add (sum, TERM_SCOUT, MIN (3, searched));
  add (sum, TERM_PROBE,
       situation->ground[to].enemies > 0 || is_unsearched (situation, mover->unit, to));
  sum->verdict.scouts = searched > 0;
}

static void
add_move (Sum *sum, const Mover *mover, HexId to)
{
  const Situation *situation = sum->situation;
  const BoardHex *hexes = situation->board->hexes;
  gboolean enters = mover->hex == HEX_NONE;
  HexId from = enters ? to : mover->hex;
  int gained = mover->distance - errand_distance (situation, &mover->errand, to);
  int farther = board_range (situation->board, mover->unit, to) -
                board_range (situation->board, mover->unit, from);
  Aim aim = aim_from (situation, mover, to);
  Threats escaped =
      situation->ground[to].guns == 0 ? threats_to_unit (situation, from, mover->steps == 1) : 0;

  aim.support = MAX (0, aim.support - (mover->aim.shot > 0));
  if (!add_maps (sum, to, threats_of_moving_to (situation, to, aim),
                 escaped | threats_to_objective (situation, to)))
    add (sum, TERM_GROUND_LEFT, situation->first_layer[from] - PASS_PRIORITY / POINT / 2);
  add (sum, TERM_GROUND_GAINED, situation->first_layer[to] - situation->first_layer[from]);
  add (sum, TERM_COVER_GAINED, CLAMP (hexes[to].cover - (enters ? 0 : hexes[from].cover), -3, 3));
  add (sum, TERM_RANGE_GAINED, CLAMP (farther, -2, 2));
  if (enters)
    {
      add (sum, TERM_ENTER_DETOUR, CLAMP (-gained, 0, 3));
      add (sum, TERM_WAIVED, activation_enters_free (situation->state, mover->unit, to));
    }
  else
    add_march (sum, mover, to, gained);
  add_contact (sum, mover, to, aim);
  add_company (sum, mover, to);
  if (situation->board->fog)
    add_scouting (sum, mover, to);
  if (mover->nearby != NULL)
    sum->verdict = extras_add_move (*sum, mover, to, gained, aim, danger_at (situation, mover, to));

  /* The terms were tuned near the fighting. Far from it, a safe step forward always beats waiting.
   */
  if (mover->distance > APPROACH && (enters || gained > 0) && situation->ground[to].guns == 0)
    sum->verdict.value =
        MAX (sum->verdict.value, PASS_PRIORITY + 2 * POINT + sum->verdict.value / 16);
}

static void
add_exit (Sum *sum, const Mover *mover)
{
  const Situation *situation = sum->situation;
  const Victory *victory = &situation->board->cards->victory;
  gboolean decisive = situation->shortfall > 0 && situation->shortfall <= victory->exit_points;

  /* Rule 6.4: the last unit to leave hands the enemy every objective. */
  if (situation->side != situation->board->attacker || !state_exits_score (situation->state) ||
      (situation->state->in_play[situation->side] == 1 &&
       state_safe_points (situation->state, situation->state->exits + 1) < victory->target))
    {
      sum->verdict.value = NO_PRIORITY;
      return;
    }
  add_maps (sum, mover->hex, threat_if (TRUE, decisive ? THREAT_DECISIVE : THREAT_OBJECTIVE), 0);
  add (sum, TERM_EXIT, 1);
  add (sum, TERM_EXIT_LATE, situation->late);
  add (sum, TERM_EXIT_AHEAD, situation->winning);
}

static int
count_targets (const Situation *situation, UnitId unit)
{
  HexId hex = situation->state->units[unit].piece.hex;
  Nearby nearby;

  if (!situation->board->extended)
    return situation->ground[hex].targets;
  bearing_find_nearby (situation, unit, &nearby);
  return bearing_aim (situation, unit, hex, &nearby).targets;
}

static void
add_firer (Sum *sum, UnitId unit, HexId target)
{
  const Situation *situation = sum->situation;
  const Piece *piece = &situation->state->units[unit].piece;

  add (sum, TERM_OTHER_GUNS,
       CLAMP (situation->ground[target].our_guns - (piece->hex != HEX_NONE), 0, 3));
  if (piece->hex == HEX_NONE)
    {
      add (sum, situation->board->units[unit].kind == UNIT_AIR ? TERM_AIR_STRIKE : TERM_ARTILLERY,
           1);
      add (sum, TERM_SUPPORT_EARLY, situation->turn_left);
      return;
    }
  add_activation (sum, unit);

  int targets = count_targets (situation, unit);

  add (sum, TERM_OTHER_TARGETS, MIN (3, targets - 1));
  add (sum, TERM_BREAK_COVER,
       situation->board->fog && situation->board->hexes[piece->hex].conceals &&
           (piece->shown & SHOWN_FIRED) == 0);
}

static void
add_fire (Sum *sum, CardAction action)
{
  const Situation *situation = sum->situation;
  const CardState *state = situation->state;
  const Piece *target = &state->units[action.target].piece;
  Foe foe = { action.target, target->hex, FALSE };
  int hits = card_set_size (combat_hitting_cards (state, action.unit, action.target));
  int chance = 20 * hits / card_set_size (state_live_cards (state));
  Threats defence = threats_from_foe (situation, foe);
  gboolean on_objective = situation->board->hexes[foe.hex].objective != OBJECTIVE_NONE;

  if (hits == 0)
    {
      sum->verdict.value = NO_PRIORITY;
      return;
    }
  add_maps (sum, foe.hex, threats_of_firing_at (situation, foe), defence);
  add_firer (sum, action.unit, foe.hex);
  add (sum, TERM_FIRE, 1);
  add (sum, TERM_FIRE_HURRY, situation->hurry);
  add (sum, TERM_CHANCE, chance);
  add (sum, TERM_CHANCE_KILL, target->steps == 1 ? chance : 0);
  add (sum, TERM_CHANCE_POWER,
       chance *
           CLAMP (unit_power (situation->board, foe.unit, target->steps) * 2 / (target->steps + 1) -
                      11,
                  -6, 6));
  add (sum, TERM_CHANCE_OBJECTIVE, on_objective ? chance : 0);
  add (sum, TERM_CHANCE_OBJECTIVE_LATE, on_objective ? chance * situation->late : 0);
  add (sum, TERM_CHANCE_NEAR_OBJECTIVE, chance * situation->first_layer[foe.hex] / 10);
  add (sum, TERM_CHANCE_THREAT, threats_class (defence) >= THREAT_SHOT ? chance : 0);
  if (G_UNLIKELY (situation->board->extended))
    sum->verdict = extras_add_fire (*sum, action, chance);
}

/* Enemies not known to be on the map that would come on under cover flown over @hex. */
static int
count_arrivals (const Situation *situation, HexId hex)
{
  const Board *board = situation->board;
  const UnitList *enemies = &board->ground[enemy_of (situation->side)];
  int n = 0;

  for (int i = 0; !board->fog && i < enemies->n; i++)
    {
      const BoardUnit *type = &board->units[enemies->ids[i]];

      if (situation->state->units[enemies->ids[i]].piece.where == WHERE_WING &&
          state_has_arrived (situation->state, enemies->ids[i]))
        n += board_cover_spans (board, hex, type->starts[type->n_starts / 2]);
    }
  return n;
}

static void
add_cover (Sum *sum, HexId hex)
{
  const Situation *situation = sum->situation;
  int arrivals = count_arrivals (situation, hex);
  int units = 0;
  int guns = 0;

  for (int i = 0; i < situation->n_foes; i++)
    {
      HexId other = situation->foes[i].hex;

      if (board_cover_spans (situation->board, hex, other) &&
          !state_under_cover (situation->state, enemy_of (situation->side), other))
        {
          units++;
          guns += situation->ground[other].our_guns > 0;
        }
    }
  sum->verdict.value += units + arrivals > 0 ? PASS_PRIORITY : NO_PRIORITY;
  add (sum, TERM_COVER, 1);
  add (sum, TERM_COVER_UNITS, MIN (8, units));
  add (sum, TERM_COVER_GUNS, MIN (8, guns));
  add (sum, TERM_COVER_EARLY, MIN (8, units) * situation->turn_left);
  add (sum, TERM_COVER_ENTRY, MIN (8, arrivals));
}

static gboolean
is_move (CardAction action)
{
  return action.kind == ACTION_MOVE || action.kind == ACTION_EXIT;
}

/* For a move, @sum starts from add_leaving(). */
static void
add_action (Sum *sum, const Mover *mover, CardAction action)
{
  if (action.kind == ACTION_MOVE)
    add_move (sum, mover, action.hex);
  else if (action.kind == ACTION_EXIT)
    add_exit (sum, mover);
  else if (action.kind == ACTION_FIRE)
    add_fire (sum, action);
  else if (action.kind == ACTION_COVER)
    add_cover (sum, action.hex);
  else
    sum->verdict.value = PASS_PRIORITY;
}

/* Flattened, so that the compiler drops the bookkeeping of amounts from every playout. */
__attribute__ ((flatten)) static void
grade_usual (const Situation *situation, const CardAction *actions, int n, int *values)
{
  Mover mover = { .unit = UNIT_NONE };
  int leaving = 0;

  for (int i = 0; i < n; i++)
    {
      Sum sum = { .situation = situation };

      if (is_move (actions[i]) && (actions[i].unit != mover.unit || mover.type == NULL))
        {
          mover = describe_mover (situation, actions[i].unit, NULL);
          add_leaving (&sum, &mover);
          leaving = sum.verdict.value;
        }
      sum.verdict.value = is_move (actions[i]) ? leaving : 0;
      add_action (&sum, &mover, actions[i]);
      values[i] = sum.verdict.value;
    }
}

/* Raises the value of each first step to that of the best march that begins with it. */
__attribute__ ((flatten)) static void
grade_stops (const Situation *situation, UnitId unit, const March *march, int *values, HexId *ends)
{
  Nearby nearby;
  Mover mover = describe_mover (situation, unit, &nearby);
  Sum leaving = { .situation = situation };

  add_leaving (&leaving, &mover);
  for (const Stop *stop = march->stops; stop < march->stops + march->n_stops; stop++)
    {
      Sum sum = { .situation = situation, .verdict.value = leaving.verdict.value };

      if (stop->hex == mover.hex)
        continue;
      add_move (&sum, &mover, stop->hex);
      sum.verdict.value -= stop->tolled ? TOLL : 0;
      if (sum.verdict.value > values[stop->first])
        {
          values[stop->first] = sum.verdict.value;
          ends[stop->first] = stop->hex;
        }
    }
}

static void
clear_grades (const CardAction *actions, int n, int *values, HexId *ends)
{
  for (int i = 0; i < n; i++)
    {
      values[i] = NO_PRIORITY;
      ends[i] = actions[i].hex;
    }
}

static void
grade_extended (const Situation *situation,
                const CardAction *actions,
                int n,
                int *values,
                HexId *ends)
{
  const CardState *state = situation->state;

  clear_grades (actions, n, values, ends);
  for (int first = 0, end = 1; first < n; first = end++)
    {
      UnitId unit = actions[first].unit;

      if (is_move (actions[first]) && state->units[unit].piece.hex != HEX_NONE &&
          situation_is_held (state, unit))
        continue;
      if (actions[first].kind != ACTION_MOVE)
        {
          values[first] = priority_explain (situation, actions[first], NULL).value;
          continue;
        }
      while (end < n && actions[end].kind == ACTION_MOVE && actions[end].unit == unit)
        end++;
      if (!movement_is_free (state, unit))
        grade_stops (situation, unit, march_find (situation, state, &actions[first], end - first),
                     &values[first], &ends[first]);
    }
}

void
priority_grade (const Situation *situation,
                const CardAction *actions,
                int n,
                int *values,
                HexId *ends)
{
  if (situation->board->extended)
    grade_extended (situation, actions, n, values, ends);
  else
    grade_usual (situation, actions, n, values);
}

void
priority_grade_onward (const Situation *situation,
                       const March *march,
                       HexId here,
                       const CardAction *actions,
                       int n,
                       int *values,
                       HexId *ends)
{
  UnitId unit = actions[0].unit;

  clear_grades (actions, n, values, ends);
  values[0] = priority_explain (situation, action_at (ACTION_MOVE, unit, here), NULL).value;
  ends[0] = here;
  grade_stops (situation, unit, march, values + 1, ends + 1);
}

Verdict
priority_explain (const Situation *situation, CardAction action, int *amounts)
{
  Sum sum = { .situation = situation };
  Mover mover = { .unit = UNIT_NONE };
  Nearby nearby;

  sum.amounts = amounts;
  if (is_move (action))
    {
      mover = describe_mover (situation, action.unit, situation->board->extended ? &nearby : NULL);
      add_leaving (&sum, &mover);
    }
  add_action (&sum, &mover, action);
  return sum.verdict;
}
