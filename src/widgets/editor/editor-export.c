/* Exporting the map as a picture or a game to print, in a thread that outlasts the window. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "render/export.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"
#include "widgets/labels.h"

#define TICK_MS 100

typedef struct
{
  Scenario *scenario;
  GFile *file;
  Progress progress;
  GtkWidget *window; /* weak */
  AdwToast *toast;
  GtkProgressBar *bar; /* in that */
  gboolean dismissed;
  guint timer;
} Export;

static void
run_export (GTask *task,
            gpointer source G_GNUC_UNUSED,
            gpointer data,
            GCancellable *cancellable G_GNUC_UNUSED)
{
  Export *export = data;
  GError *error = NULL;

  if (export_map (export->scenario, export->file, &export->progress, &error))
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

  g_source_remove (export->timer);
  g_signal_handlers_disconnect_by_data (export->toast, export);
  if (export->window != NULL && !export->dismissed)
    adw_toast_dismiss (export->toast);
  if (export->window != NULL && done)
    dialog_toast (GTK_WIDGET (HF_EDITOR_WINDOW (export->window)->canvas), _ ("Exported to “%s”."),
                  name);
  else if (export->window != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    dialog_tell (export->window, _ ("Could Not Export"), error->message);
  g_clear_weak_pointer (&export->window);
  g_object_unref (export->toast);
  g_object_unref (export->progress.cancellable);
  g_object_unref (export->file);
  scenario_unref (export->scenario);
  g_application_release (g_application_get_default ());
}

static gboolean
show_progress (gpointer data)
{
  Export *export = data;

  gtk_progress_bar_set_fraction (export->bar,
                                 g_atomic_int_get (&export->progress.thousandths) / 1000.0);
  return G_SOURCE_CONTINUE;
}

static void
on_dismissed (AdwToast *toast G_GNUC_UNUSED, Export *export)
{
  export->dismissed = TRUE;
}

static void
add_toast (Export *export)
{
  GtkBox *title = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));

  export->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
  widget_set_accessible_label (GTK_WIDGET (export->bar), _ ("Exporting…"));
  gtk_box_append (title, gtk_label_new (_ ("Exporting…")));
  gtk_box_append (title, GTK_WIDGET (export->bar));
  export->toast =
      g_object_new (ADW_TYPE_TOAST, "custom-title", title, "button-label", _ ("_Cancel"), "timeout",
                    0, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  g_signal_connect_object (export->toast, "button-clicked", G_CALLBACK (g_cancellable_cancel),
                           export->progress.cancellable, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (
      ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (
          GTK_WIDGET (HF_EDITOR_WINDOW (export->window)->canvas), ADW_TYPE_TOAST_OVERLAY)),
      g_object_ref (export->toast));
  g_signal_connect (export->toast, "dismissed", G_CALLBACK (on_dismissed), export);
  export->timer = g_timeout_add (TICK_MS, show_progress, export);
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
  export->progress.cancellable = g_cancellable_new ();
  add_toast (export);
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
