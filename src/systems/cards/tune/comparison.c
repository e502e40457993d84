#include "systems/cards/tune/comparison.h"

#include <math.h>

#include "systems/cards/ai/moves.h"

/* Good habits, as small rewards in chances of winning. They settle what the result hardly depends
 * on, so that the learner neither dawdles nor fidgets. */
static const float habits[NET_MAX_INPUTS] = {
  [TERM_MOVE] = -0.0005F,         [TERM_RETURN] = -0.001F,    [TERM_UNDO] = -0.006F,
  [TERM_STRIDE] = 0.0003F,        [TERM_CAPTURE] = 0.0006F,   [TERM_FACE_FORMATION] = 0.001F,
  [TERM_HEIGHT_GAINED] = 0.0005F, [TERM_TOO_CLOSE] = -0.001F, [TERM_CHANCE] = 0.0001F,
};

static float
find_reward (const NetInputs *inputs)
{
  float reward = 0;

  for (int i = 0; i < inputs->n; i++)
    reward += habits[inputs->of[i].index] * (float) inputs->of[i].amount;
  return reward;
}

static void
note_orders (School *school, Appraisal *appraisal, const Order *orders, float lead)
{
  NetInputs inputs[2];

  for (int i = 0; i < 2; i++)
    {
      Verdict verdict;

      verdict.inputs.n = 0;
      if (orders[i].action.kind != ACTION_PASS)
        priority_explain (appraisal, &orders[i], &verdict);
      inputs[i] = verdict.inputs;
    }

  Lesson *lesson = lesson_new (inputs, 2);

  lesson->answer = lead + find_reward (&inputs[0]) - find_reward (&inputs[1]);
  lesson->gap = (float) (orders[0].value - orders[1].value) / NET_ONE;
  for (int i = 0; i < 2; i++)
    lesson->options[i].rest =
        (float) (orders[i].value - net_run (appraisal->net, &net_nothing, &inputs[i])) / NET_ONE;
  school_add (school, NET_ORDER, lesson);
}

/* How much more the first order does for @unit's @purpose than the second, in strides. */
static float
find_service (Appraisal *appraisal, const Order *orders, UnitId unit, const Purpose *purpose)
{
  const Board *board = appraisal->situation->board;
  Course course = plan_course (appraisal->plan, unit, purpose);
  HexId from = fronts_base (board, unit, appraisal->situation->state->units[unit].piece.hex);
  int service = 0;

  for (int i = 0; i < 2 && course.distances != NULL; i++)
    if (orders[i].action.unit == unit && orders[i].end != HEX_NONE)
      {
        int gained = course_distance (course, from) - course_distance (course, orders[i].end);
        int stride = purpose->time == 0 ? -4 : MAX (0, moves_stride (&board->units[unit], gained));

        service += i == 0 ? stride : -stride;
      }
  return (float) service;
}

/* A purpose should suit a unit better if serving it turns out well. */
static void
note_purposes (School *school, Appraisal *appraisal, const Order *orders, UnitId unit, float lead)
{
  guint64 noise_seed = appraisal->plan->noise_seed;
  Purpose purposes[MAX_PURPOSES];
  NetInputs inputs[MAX_PURPOSES];
  float chances[MAX_PURPOSES];
  float services[MAX_PURPOSES];
  int best = G_MININT;
  float total = 0;
  float mean = 0;

  appraisal->plan->noise_seed = 0;

  int n = plan_list (appraisal->plan, unit, purposes, inputs);

  appraisal->plan->noise_seed = noise_seed;
  for (int i = 0; i < n; i++)
    best = MAX (best, purposes[i].value);
  for (int i = 0; i < n; i++)
    {
      chances[i] = expf ((float) (purposes[i].value - best) / NET_ONE);
      services[i] = find_service (appraisal, orders, unit, &purposes[i]);
      total += chances[i];
      mean += chances[i] * services[i];
    }
  for (int i = 0; i < n; i++)
    {
      float slope = chances[i] / total * (services[i] - mean / total);

      if (fabsf (slope) < 0.01F)
        continue;

      Lesson *lesson = lesson_new (&inputs[i], 1);

      lesson->answer = slope * lead;
      school_add (school, NET_PURPOSE, lesson);
    }
}

void
comparison_note (School *school, Appraisal *appraisal, const Order *orders, float lead)
{
  note_orders (school, appraisal, orders, lead);
  for (int i = 0; i < 2; i++)
    if (orders[i].action.kind == ACTION_MOVE && (i == 0 || orders[0].action.kind != ACTION_MOVE ||
                                                 orders[0].action.unit != orders[1].action.unit))
      note_purposes (school, appraisal, orders, orders[i].action.unit, lead);
}
