#include "systems/cards/tune/school.h"

#include <math.h>
#include <string.h>

/* What keeps the learner trying other orders, in the units of Lesson.answer. */
#define CURIOSITY 0.0002F

static const struct
{
  guint kept;
  int in_a_step;
} courses[N_NETS] = {
  [NET_ORDER] = { 100000, 1500 }, [NET_PURPOSE] = { 300000, 3000 },
  [NET_HIDING] = { 100000, 50 },  [NET_OBJECTIVE] = { 600000, 500 },
  [NET_GAME] = { 600000, 500 },
};

Lesson *
lesson_new (const NetInputs *inputs, int n)
{
  gsize total = 0;

  for (int i = 0; i < n; i++)
    total += inputs[i].n;

  Lesson *lesson = g_malloc0 (sizeof (Lesson) + total * sizeof (NetInput));

  lesson->n_options = n;
  for (int i = 0, first = 0; i < n; first += inputs[i++].n)
    {
      lesson->options[i] = (Option){ .first = first, .n = inputs[i].n };
      memcpy (&lesson->inputs[first], inputs[i].of, inputs[i].n * sizeof (NetInput));
    }
  return lesson;
}

School *
school_new (guint64 seed)
{
  School *school = g_new0 (School, 1);

  school->networks = *networks_get ();
  school->rng = (Rng){ seed };
  for (NetKind kind = 0; kind < N_NETS; kind++)
    {
      pupil_init (&school->pupils[kind], &school->networks.of[kind], networks_count_inputs (kind));
      school->lessons[kind] = g_ptr_array_new_with_free_func (g_free);
    }
  return school;
}

void
school_free (School *school)
{
  for (NetKind kind = 0; kind < N_NETS; kind++)
    g_ptr_array_unref (school->lessons[kind]);
  g_free (school);
}

void
school_add (School *school, NetKind kind, Lesson *lesson)
{
  GPtrArray *lessons = school->lessons[kind];
  guint place = school->added[kind]++ % courses[kind].kept;

  if (place == lessons->len)
    {
      const Option *last = &lesson->options[lesson->n_options - 1];

      pupil_measure (&school->pupils[kind], lesson->inputs, last->first + last->n);
      g_ptr_array_add (lessons, lesson);
      return;
    }
  g_free (lessons->pdata[place]);
  lessons->pdata[place] = lesson;
}

void
school_open (School *school)
{
  for (NetKind kind = 0; kind < N_NETS; kind++)
    pupil_scatter (&school->pupils[kind], &school->rng);
}

static float
evaluate (const Pupil *pupil, const Lesson *lesson, int index, NetRow *sum)
{
  const Option *option = &lesson->options[index];

  net_add (pupil->net, &net_nothing, &lesson->inputs[option->first], option->n, sum);
  return option->rest + pupil_result (pupil, sum);
}

static void
wish (Pupil *pupil, const Lesson *lesson, int index, const NetRow *sum, float amount)
{
  pupil_wish (pupil, &lesson->inputs[lesson->options[index].first], lesson->options[index].n, sum,
              amount);
}

/* The chance of drawing both of two orders whose values differ by @gap, but for a factor. */
static float
doubt (float gap)
{
  return 1 / (1 + coshf (MIN (fabsf (gap), 20)));
}

/* The policy gradient. A lesson counts for less as the network grows surer than it was then. */
static void
teach_orders (Pupil *pupil, const Lesson *lesson)
{
  NetRow sums[2];
  float gap = evaluate (pupil, lesson, 0, &sums[0]) - evaluate (pupil, lesson, 1, &sums[1]);
  float push = (lesson->answer - CURIOSITY * gap) * MIN (2, doubt (gap) / doubt (lesson->gap));

  wish (pupil, lesson, 0, &sums[0], push);
  wish (pupil, lesson, 1, &sums[1], -push);
}

static void
teach_places (Pupil *pupil, const Lesson *lesson)
{
  NetRow sums[MAX_OPTIONS];
  float odds[MAX_OPTIONS];
  float total = 0;

  for (int i = 0; i < lesson->n_options; i++)
    {
      float value = evaluate (pupil, lesson, i, &sums[i]);

      odds[i] = expf (CLAMP (value, -60, 60));
      total += odds[i];
    }
  for (int i = 0; i < lesson->n_options; i++)
    wish (pupil, lesson, i, &sums[i], (float) (i == 0) - odds[i] / total);
}

static void
teach_value (Pupil *pupil, const Lesson *lesson, gboolean is_chance)
{
  NetRow sum;
  float value = evaluate (pupil, lesson, 0, &sum);

  wish (pupil, lesson, 0, &sum, lesson->answer - (is_chance ? 1 / (1 + expf (-value)) : 0));
}

void
school_teach (School *school, NetKind kind, float rate)
{
  const GPtrArray *lessons = school->lessons[kind];
  Pupil *pupil = &school->pupils[kind];

  for (int i = 0; i < courses[kind].in_a_step && lessons->len > 0; i++)
    {
      const Lesson *lesson = lessons->pdata[rng_below (&school->rng, (int) lessons->len)];

      if (kind == NET_ORDER)
        teach_orders (pupil, lesson);
      else if (kind == NET_HIDING)
        teach_places (pupil, lesson);
      else
        teach_value (pupil, lesson, kind != NET_PURPOSE);
    }
  pupil_step (pupil, rate);
}
