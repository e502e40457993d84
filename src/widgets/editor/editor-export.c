/* Exporting the map as a picture or a game to print, in a thread that outlasts the window. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "render/export.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"

typedef struct
{
  Scenario *scenario;
  GFile *file;
  GtkWidget *window; /* weak */
} Export;

static void
run_export (GTask *task,
            gpointer source G_GNUC_UNUSED,
            gpointer data,
            GCancellable *cancellable G_GNUC_UNUSED)
{
  const Export *export = data;
  GError *error = NULL;

  if (export_map (export->scenario, export->file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autofree Export *export = data;
  g_autofree char *name = file_short_name (export->file);
  g_autoptr (GError) error = NULL;
  gboolean done = g_task_propagate_boolean (G_TASK (result), &error);

  if (export->window != NULL && done)
    dialog_toast (GTK_WIDGET (HF_EDITOR_WINDOW (export->window)->table),
                  _ ("The map was exported to “%s”."), name);
  else if (export->window != NULL)
    dialog_tell (export->window, _ ("Could Not Export the Map"), error->message);
  g_clear_weak_pointer (&export->window);
  g_object_unref (export->file);
  scenario_unref (export->scenario);
  g_application_release (g_application_get_default ());
}

static void
on_export_chosen (GtkWidget *owner, GFile *file)
{
  if (file == NULL)
    return;

  Export *export = g_new0 (Export, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_exported, export);

  export->scenario = scenario_ref (hf_document_get_scenario (HF_EDITOR_WINDOW (owner)->document));
  export->file = g_object_ref (file);
  g_set_weak_pointer (&export->window, owner);
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, export, NULL);
  g_task_run_in_thread (task, run_export);
}

void
editor_export (HfEditorWindow *self, const char *extension)
{
  g_autofree char *name = editor_suggest_name (self, extension);

  editor_take_typing (self);
  dialog_save_file (GTK_WIDGET (self), FILES_PICTURES, NULL, name, on_export_chosen);
}
