#include "systems/cards/ai/priority.h"

#include "systems/cards/ai/moves.h"
#include "systems/cards/ai/shots.h"
#include "systems/cards/rules/movement.h"

/* For marching through an area in which an event pays the enemy. */
#define TOLL (30 * POINT)

static Column
higher_map (const Situation *situation, const Findings *findings)
{
  Threat ours = threats_class (findings->offence);
  Threat theirs = threats_class (findings->defence);

  return theirs != THREAT_QUIET &&
                 (ours == THREAT_QUIET ||
                  threats_priority (situation, findings->hex, theirs, COLUMN_DEFENCE) >
                      threats_priority (situation, findings->hex, ours, COLUMN_OFFENCE))
             ? COLUMN_DEFENCE
             : COLUMN_OFFENCE;
}

static Threat
class_on (const Findings *findings, Column column)
{
  return threats_class (column == COLUMN_DEFENCE ? findings->defence : findings->offence);
}

static void
describe_maps (const Findings *findings, NetInputs *inputs)
{
  net_give (inputs, TERM_OFFENCE_QUIET + (int) class_on (findings, COLUMN_OFFENCE), 1);
  net_give (inputs, TERM_DEFENCE_QUIET + (int) class_on (findings, COLUMN_DEFENCE), 1);
}

/* @inputs are those that @start lacks. */
static int
weigh (Appraisal *appraisal, const NetRow *start, const Findings *findings, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  Column column = higher_map (situation, findings);

  appraisal->work++;
  if (findings->is_futile)
    return NO_PRIORITY;
  describe_maps (findings, inputs);

  int value =
      threats_priority (situation, findings->hex, class_on (findings, column), column) * POINT +
      findings->bonus + net_run (appraisal->net, start, inputs);

  /* Training takes place near the fighting. Far from it, a safe step forward always beats waiting.
   */
  return findings->is_overdue ? MAX (value, PASS_PRIORITY + POINT + MAX (0, value) / 16) : value;
}

/* A mover, with the sum of the inputs that its moves share. */
typedef struct
{
  Mover mover;
  NetRow start;
} Departure;

static void
prepare_departure (Appraisal *appraisal, UnitId unit, Departure *departure)
{
  NetInputs inputs;

  inputs.n = 0;
  moves_describe_mover (appraisal, unit, &departure->mover, &inputs);
  net_add (appraisal->net, &appraisal->start, inputs.of, inputs.n, &departure->start);
  appraisal->work += 2 + appraisal->situation->routes->n_goals / 2;
}

/* HEX_NONE is for exiting. */
static int
weigh_move (Appraisal *appraisal, const Departure *departure, HexId to)
{
  NetInputs inputs;

  inputs.n = 0;

  Findings findings = to != HEX_NONE ? moves_describe (appraisal, &departure->mover, to, &inputs)
                                     : moves_describe_exit (appraisal, &departure->mover, &inputs);

  appraisal->work += departure->mover.duels.n / 16;
  return weigh (appraisal, &departure->start, &findings, &inputs);
}

/* Raises the value of each first step to that of the best march that begins with it. */
static void
grade_marches (Appraisal *appraisal,
               const Departure *departure,
               const CardState *state,
               const CardAction *steps,
               int n,
               Order *orders)
{
  const March *march = appraisal->march;

  march_find (appraisal->march, appraisal->situation, state, steps, n);
  for (const Stop *stop = march->stops; stop < march->stops + march->n_stops; stop++)
    {
      if (stop->hex == departure->mover.hex ||
          moves_strays (&departure->mover, state->board, stop->hex))
        continue;

      int value = weigh_move (appraisal, departure, stop->hex) - (stop->tolled ? TOLL : 0);

      if (value > orders[stop->first].value)
        orders[stop->first] = (Order){ steps[stop->first], stop->hex, value };
    }
}

/* For the steps of one unit, of which the last may be its exit. */
static void
grade_moves (Appraisal *appraisal, const CardAction *actions, int n, Order *orders)
{
  const CardState *state = appraisal->situation->state;
  UnitId unit = actions[0].unit;
  gboolean exits = actions[n - 1].kind == ACTION_EXIT;
  Departure departure;

  if ((state->units[unit].piece.hex != HEX_NONE && situation_is_held (state, unit)) ||
      (movement_is_free (state, unit) && !exits))
    return;
  prepare_departure (appraisal, unit, &departure);
  if (exits)
    orders[n - 1].value = weigh_move (appraisal, &departure, HEX_NONE);
  if (state->phase == PHASE_SET_UP)
    for (int i = 0; i < n; i++)
      orders[i].value = weigh_move (appraisal, &departure, actions[i].hex);
  else if (n > exits && !movement_is_free (state, unit))
    grade_marches (appraisal, &departure, state, actions, n - exits, orders);
}

static Findings
describe_mission (const Appraisal *appraisal, CardAction action, NetInputs *inputs)
{
  return action.kind == ACTION_FIRE ? shots_describe (appraisal, action, inputs)
                                    : shots_describe_cover (appraisal, action.hex, inputs);
}

static int
weigh_mission (Appraisal *appraisal, CardAction action)
{
  NetInputs inputs;

  inputs.n = 0;

  Findings findings = describe_mission (appraisal, action, &inputs);

  return weigh (appraisal, &appraisal->start, &findings, &inputs);
}

static gboolean
is_move (CardAction action)
{
  return action.kind == ACTION_MOVE || action.kind == ACTION_EXIT || action.kind == ACTION_PLACE;
}

static void
clear_orders (const CardAction *actions, int n, Order *orders)
{
  for (int i = 0; i < n; i++)
    orders[i] = (Order){ actions[i], actions[i].hex, NO_PRIORITY };
}

void
priority_grade (Appraisal *appraisal, const CardAction *actions, int n, Order *orders)
{
  clear_orders (actions, n, orders);
  for (int first = 0, end = 1; first < n; first = end++)
    if (is_move (actions[first]))
      {
        while (end < n && is_move (actions[end]) && actions[end].unit == actions[first].unit)
          end++;
        grade_moves (appraisal, &actions[first], end - first, &orders[first]);
      }
    else
      orders[first].value = actions[first].kind == ACTION_PASS
                                ? PASS_PRIORITY
                                : weigh_mission (appraisal, actions[first]);
}

void
priority_grade_onward (Appraisal *appraisal,
                       const CardState *state,
                       const CardAction *actions,
                       int n,
                       Order *orders)
{
  Departure departure;

  clear_orders (actions, n, orders);
  prepare_departure (appraisal, actions[0].unit, &departure);
  orders[0].end = state->units[actions[0].unit].piece.hex;
  orders[0].value = weigh_move (appraisal, &departure, orders[0].end);
  grade_marches (appraisal, &departure, state, actions + 1, n - 1, orders + 1);
}

void
priority_explain (Appraisal *appraisal, const Order *order, Verdict *verdict)
{
  NetInputs *inputs = &verdict->inputs;
  Mover mover;

  *inputs = appraisal->inputs;
  verdict->purpose = (Purpose){ .kind = PURPOSE_RESERVE, .goal = GOAL_NONE, .hex = HEX_NONE };
  if (is_move (order->action))
    {
      moves_describe_mover (appraisal, order->action.unit, &mover, inputs);
      verdict->purpose = mover.purpose;
      verdict->findings = order->action.kind == ACTION_EXIT
                              ? moves_describe_exit (appraisal, &mover, inputs)
                              : moves_describe (appraisal, &mover, order->end, inputs);
    }
  else
    verdict->findings = describe_mission (appraisal, order->action, inputs);
  describe_maps (&verdict->findings, inputs);
  verdict->column = higher_map (appraisal->situation, &verdict->findings);
  verdict->threat = class_on (&verdict->findings, verdict->column);
}
