#include "config.h"

#include "systems/conquest/ui/editor/period-files.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "core/scenario/system.h"
#include "systems/conquest/ui/editor/period-sheets.h"
#include "systems/conquest/xconq/xconq-write.h"
#include "widgets/dialogs.h"
#include "widgets/editor/watch.h"

#define CHOSEN_KEY "hf-world-chosen"

typedef struct
{
  GtkWidget *owner; /* weak */
  GFile *file;
  Scenario *scenario; /* to export from, or that was read */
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

/* Takes @scenario, which may be NULL. */
static void
job_start (GtkWidget *owner,
           GFile *file,
           Scenario *scenario,
           GTaskThreadFunc work,
           GAsyncReadyCallback finish)
{
  PeriodJob *job = g_new0 (PeriodJob, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, job);

  g_set_weak_pointer (&job->owner, owner);
  job->file = g_object_ref (file);
  job->scenario = scenario;
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

static gboolean
is_awaited (const PeriodJob *job)
{
  return job->owner != NULL && toolbox_of (job->owner) != NULL;
}

/* Exporting */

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

  if (!is_awaited (job))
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
  if (file != NULL && toolbox_of (owner) != NULL)
    job_start (owner, file, scenario_ref (hf_toolbox_get_scenario (toolbox_of (owner))),
               write_period, on_written);
}

void
period_export (GtkWidget *owner)
{
  const Period *period = scenario_world (hf_toolbox_get_scenario (toolbox_of (owner)))->period;
  g_autofree char *stem = id_from_name (period->name, "period");
  g_autofree char *name = g_strconcat (stem, ".per", NULL);

  dialog_save_by_suffix (owner, _ ("Xconq Periods"), "per", name, on_export_chosen);
}

/* Taking */

static void
read_world (GTask *task,
            gpointer source G_GNUC_UNUSED,
            gpointer data,
            GCancellable *cancellable G_GNUC_UNUSED)
{
  PeriodJob *job = data;

  job->scenario = library_load (job->file, &job->error);
  g_task_return_boolean (task, job->scenario != NULL);
}

static void
on_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED, gpointer data)
{
  g_autoptr (PeriodJob) job = data;

  if (!is_awaited (job))
    return;
  if (job->scenario != NULL && scenario_system (job->scenario)->part == &world_part)
    (*(WorldChosen *) g_object_get_data (G_OBJECT (job->owner), CHOSEN_KEY)) (job->owner,
                                                                              job->scenario);
  else
    dialog_tell (job->owner, _ ("Could Not Read the Period"),
                 job->error != NULL ? job->error->message
                                    : _ ("That scenario is a battle. Only a world has a period."));
}

static void
on_world_chosen (GtkWidget *owner, GFile *file)
{
  if (file != NULL)
    job_start (owner, file, NULL, read_world, on_read);
}

void
period_choose_world (GtkWidget *owner, WorldChosen chosen)
{
  g_object_set_data_full (G_OBJECT (owner), CHOSEN_KEY, g_memdup2 (&chosen, sizeof chosen), g_free);
  dialog_open_file (owner, FILES_SCENARIOS, NULL, on_world_chosen);
}
