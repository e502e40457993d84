#include "config.h"

#include "systems/conquest/ui/editor/period-export.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "core/scenario/system.h"
#include "systems/conquest/ui/editor/period-sheets.h"
#include "systems/conquest/xconq/xconq-write.h"
#include "widgets/dialogs.h"
#include "widgets/editor/watch.h"

typedef struct
{
  GtkWidget *owner; /* weak */
  GFile *file;
  Scenario *scenario;
  GStrv losses;
  GError *error;
} PeriodJob;

static void
job_free (PeriodJob *job)
{
  g_clear_weak_pointer (&job->owner);
  g_object_unref (job->file);
  g_clear_pointer (&job->scenario, scenario_unref);
  g_strfreev (job->losses);
  g_clear_error (&job->error);
  g_free (job);
  g_application_release (g_application_get_default ());
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PeriodJob, job_free)

static void
write_period (GTask *task,
              gpointer source G_GNUC_UNUSED,
              gpointer data,
              GCancellable *cancellable G_GNUC_UNUSED)
{
  PeriodJob *job = data;
  g_autoptr (GBytes) bytes = xconq_write_period (scenario_world (job->scenario)->period);

  job->losses = xconq_write_losses (job->scenario);
  g_task_return_boolean (task, file_replace (job->file, bytes, &job->error));
}

static void
on_written (GObject *source G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED, gpointer data)
{
  g_autoptr (PeriodJob) job = data;
  g_autofree char *name = file_short_name (job->file);
  g_autofree char *losses = g_strjoinv ("\n", job->losses);

  if (job->owner == NULL || toolbox_of (job->owner) == NULL)
    return;
  if (job->error != NULL)
    dialog_tell (job->owner, _ ("Could Not Export the Period"), job->error->message);
  else if (losses[0] != '\0')
    dialog_tell_list (job->owner, _ ("Exported, with Differences"), losses);
  else
    dialog_toast (GTK_WIDGET (hf_period_sheets_find (job->owner)),
                  _ ("The period was exported to “%s”."), name);
}

static void
on_export_chosen (GtkWidget *owner, GFile *file)
{
  if (file == NULL || toolbox_of (owner) == NULL)
    return;

  PeriodJob *job = g_new0 (PeriodJob, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, job);

  g_set_weak_pointer (&job->owner, owner);
  job->file = g_object_ref (file);
  job->scenario = scenario_ref (hf_toolbox_get_scenario (toolbox_of (owner)));
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, write_period);
}

void
period_export (GtkWidget *owner)
{
  const Period *period = scenario_world (hf_toolbox_get_scenario (toolbox_of (owner)))->period;
  g_autofree char *stem = id_from_name (period->name, "period");
  g_autofree char *name = g_strconcat (stem, ".per", NULL);

  dialog_save_by_suffix (owner, _ ("Xconq Periods"), "per", name, on_export_chosen);
}
