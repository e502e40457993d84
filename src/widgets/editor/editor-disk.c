/* Keeping up with a file that another program changes while it is open. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"

/* A program may save in several steps, of which only the last is worth reading. */
#define SETTLE_MS 250

static char *
name_of (HfEditorWindow *self)
{
  return file_short_name (hf_document_get_file (self->document));
}

static void
show_notice (HfEditorWindow *self, const char *detail)
{
  g_autofree char *name = name_of (self);
  g_autofree char *heading = g_strdup_printf (_ ("Another program has changed “%s”"), name);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  gtk_label_set_text (self->notice_heading, heading);
  gtk_label_set_text (self->notice_detail, detail);
  gtk_revealer_set_reveal_child (self->notice, TRUE);
}

void
editor_hide_notice (HfEditorWindow *self)
{
  gtk_revealer_set_reveal_child (self->notice, FALSE);
}

static void
reload (HfEditorWindow *self, const Snapshot *parsed)
{
  gboolean had_changes = hf_document_is_modified (self->document);
  g_autofree char *name = name_of (self);
  g_autofree char *text = g_strdup_printf (
      had_changes ? _ ("Reloaded “%s”. Undo brings back your changes.") : _ ("Reloaded “%s”"),
      name);

  hf_toolbox_release (self->toolbox);
  hf_document_reload (self->document, parsed);
  editor_hide_notice (self);
  editor_toast (self, text);
}

/* The document may have been saved under another name since the job began. */
static gboolean
is_about_our_file (HfEditorWindow *self, const FileJob *job)
{
  GFile *file = hf_document_get_file (self->document);

  return file != NULL && g_file_equal (file, job->file);
}

static void
read_whole (FileJob *job)
{
  job->snapshot = snapshot_load (job->file, &job->error);
}

static void
on_read_to_reload (HfEditorWindow *self, FileJob *job)
{
  if (!is_about_our_file (self, job))
    return;
  editor_take_typing (self);
  if (job->error != NULL)
    dialog_tell (GTK_WIDGET (self), _ ("Could Not Reload the Scenario"), job->error->message);
  else
    reload (self, job->snapshot);
}

void
editor_reload (HfEditorWindow *self)
{
  file_queue_add (self->files,
                  (FileJob){ read_whole, on_read_to_reload,
                             .file = g_object_ref (hf_document_get_file (self->document)) });
}

/* Replaces the document's snapshot with the file's, which is parsed only if it differs. */
static void
read_if_changed (FileJob *job)
{
  g_autoptr (Snapshot) known = job->snapshot;

  job->snapshot = snapshot_read (job->file, NULL);
  if (job->snapshot != NULL && g_strcmp0 (job->snapshot->checksum, known->checksum) != 0)
    snapshot_parse (job->snapshot, &job->error);
}

void
editor_read_disk (HfEditorWindow *self, void (*finish) (HfEditorWindow *self, FileJob *job))
{
  Snapshot *known = hf_document_snapshot (self->document);

  file_queue_add (self->files, (FileJob){ read_if_changed, finish,
                                          .file = g_object_ref (known->file), .snapshot = known });
}

gboolean
editor_follow_disk (HfEditorWindow *self, FileJob *job)
{
  const Snapshot *read = job->snapshot;

  /* A file that is gone has not changed, as saving would overwrite nothing. */
  if (read == NULL || !is_about_our_file (self, job) ||
      !hf_document_is_outdated (self->document, read))
    {
      editor_hide_notice (self);
      return TRUE;
    }
  editor_take_typing (self);
  if (hf_document_is_modified (self->document))
    show_notice (self, _ ("You have unsaved changes here too."));
  else if (job->error != NULL)
    show_notice (self, g_strdelimit (job->error->message, "\n", ' '));
  else if (read->scenario == NULL)
    editor_check_disk (self); /* It changed back, just after a save. */
  else
    {
      reload (self, read);
      return TRUE;
    }
  return FALSE;
}

static void
on_checked (HfEditorWindow *self, FileJob *job)
{
  editor_follow_disk (self, job);
}

void
editor_check_disk (HfEditorWindow *self)
{
  if (hf_document_get_file (self->document) != NULL)
    editor_read_disk (self, on_checked);
}

static gboolean
on_settled (gpointer data)
{
  HfEditorWindow *self = data;

  self->disk_timer = 0;
  editor_check_disk (self);
  return G_SOURCE_REMOVE;
}

static void
check_soon (HfEditorWindow *self)
{
  g_clear_handle_id (&self->disk_timer, g_source_remove);
  self->disk_timer = g_timeout_add (SETTLE_MS, on_settled, self);
}

/* Not every change reaches a monitor: none does through a link, a portal or a network. */
static void
on_active (HfEditorWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    check_soon (self);
}

static void
stop_watching (HfEditorWindow *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_clear_object (&self->watched);
}

static void
watch_file (HfEditorWindow *self)
{
  GFile *file = hf_document_get_file (self->document);

  if (file == self->watched)
    return;
  stop_watching (self);
  editor_hide_notice (self);
  if (file == NULL)
    return;
  self->watched = g_object_ref (file);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (check_soon), self,
                             G_CONNECT_SWAPPED);
  check_soon (self);
}

void
editor_disk_start (HfEditorWindow *self)
{
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (watch_file), self);
  g_signal_connect_swapped (self->document, "saved", G_CALLBACK (watch_file), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active), NULL);
}

void
editor_disk_stop (HfEditorWindow *self)
{
  g_signal_handlers_disconnect_by_func (self->document, watch_file, self);
  g_signal_handlers_disconnect_by_func (self, on_active, NULL);
  g_clear_handle_id (&self->disk_timer, g_source_remove);
  stop_watching (self);
}

static void
on_reopen_answered (GtkWidget *owner, const char *response)
{
  if (g_str_equal (response, "reload"))
    editor_reload (HF_EDITOR_WINDOW (owner));
}

void
editor_reopen (HfEditorWindow *self)
{
  const Answer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "reload", _ ("_Reload"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };

  gtk_window_present (GTK_WINDOW (self));
  editor_take_typing (self);
  if (!hf_document_is_modified (self->document))
    {
      editor_check_disk (self);
      return;
    }

  g_autofree char *name = name_of (self);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” is open already, with unsaved changes. Reloading replaces them with what is in the file."),
      name);
  dialog_ask (GTK_WIDGET (self), _ ("Reload the Scenario?"), body, answers, on_reopen_answered);
}
