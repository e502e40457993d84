#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/trial.h"

#define MAX_SKETCHES 1000
#define MAX_TILTS 2 /* of one sketch's forces */

const char *const skirmish_kind_words[] = { "any", "assault", "meeting", "breakthrough", NULL };

/* NULL if no forces that it tried make a fair battle in the country of @seed. */
static Scenario *
try_country (SkirmishPlan plan, guint64 seed, GCancellable *cancellable)
{
  int tilt = 0;
  int step = 0;

  for (int i = 0; i <= MAX_TILTS; i++)
    {
      g_autoptr (Sketch) sketch = sketch_draw (plan, seed, tilt);
      TrialResult result = sketch != NULL ? trial_run (sketch, cancellable) : TRIAL_UNSOUND;

      if (result == TRIAL_UNSOUND)
        break;
      if (result == TRIAL_FAIR)
        {
          briefing_write (sketch);
          return scenario_ref (sketch->scenario);
        }

      int way = result == TRIAL_ATTACKER_WEAK ? 1 : -1;

      /* After overshooting, it goes back half the way. */
      step = step * way < 0 ? -step / 2 : way * MAX (1, sketch->n_units / 5);
      if (step == 0)
        break;
      tilt += step;
    }
  return NULL;
}

Scenario *
skirmish_generate (SkirmishPlan plan, GCancellable *cancellable, GError **error)
{
  if (MIN (plan.width, plan.height) < SKIRMISH_MIN_SPAN ||
      MAX (plan.width, plan.height) > SKIRMISH_MAX_SPAN)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("Each side of a skirmish’s map must be from %d to %d hexes long."),
                   SKIRMISH_MIN_SPAN, SKIRMISH_MAX_SPAN);
      return NULL;
    }
  if (plan.kind == SKIRMISH_ANY)
    plan.kind = SKIRMISH_ASSAULT + (int) (plan.seed % (N_SKIRMISH_KINDS - 1));
  for (guint64 i = 0; i < MAX_SKETCHES; i++)
    {
      Scenario *scenario = try_country (plan, rng_derive (plan.seed, i), cancellable);

      if (scenario != NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
        return scenario;
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _ ("No fair battle was found. Try another seed or size."));
  return NULL;
}

static void
generate_in_thread (GTask *task,
                    gpointer source G_GNUC_UNUSED,
                    gpointer plan,
                    GCancellable *cancellable)
{
  GError *error = NULL;
  Scenario *scenario = skirmish_generate (*(const SkirmishPlan *) plan, cancellable, &error);

  if (scenario != NULL)
    g_task_return_pointer (task, scenario, (GDestroyNotify) scenario_unref);
  else
    g_task_return_error (task, error);
}

void
skirmish_generate_async (SkirmishPlan plan,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&plan, sizeof plan), g_free);
  g_task_run_in_thread (task, generate_in_thread);
}

Scenario *
skirmish_generate_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
