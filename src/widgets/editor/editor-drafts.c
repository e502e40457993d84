/* Keeping unsaved work safe, and offering it again after a crash. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"

#define DRAFT_DELAY_MS 1000

/* Writing */

static void
write_or_discard (FileJob *job)
{
  if (job->snapshot != NULL)
    draft_write (job->draft, job->snapshot, &job->error);
  else
    draft_discard (job->draft);
}

static void
on_written (HfEditorWindow *self, FileJob *job)
{
  if (job->error != NULL && !self->draft_failed)
    dialog_toast (GTK_WIDGET (self->table),
                  _ ("Unsaved work could not be recovered after a crash. %s"), job->error->message);
  self->draft_failed = job->error != NULL;
}

static void
update_draft (HfEditorWindow *self, Snapshot *work)
{
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  file_queue_add (self->files, (FileJob){ write_or_discard, on_written, .snapshot = work,
                                          .draft = draft_ref (self->draft) });
}

void
editor_discard_draft (HfEditorWindow *self)
{
  update_draft (self, NULL);
}

static gboolean
on_draft_due (gpointer data)
{
  HfEditorWindow *self = data;

  update_draft (self, hf_document_snapshot (self->document));
  return G_SOURCE_REMOVE;
}

static void
on_document_changed (HfEditorWindow *self)
{
  if (!hf_document_is_modified (self->document))
    editor_discard_draft (self);
  else if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add (DRAFT_DELAY_MS, on_draft_due, self);
}

/* Recovering */

static void
on_discarded (HfEditorWindow *self G_GNUC_UNUSED, FileJob *job G_GNUC_UNUSED)
{
  editor_remember (NULL);
}

static void
on_recovery_answered (GtkWidget *owner, const char *response)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (owner);
  g_autoptr (Draft) found = g_steal_pointer (&self->found);
  g_autoptr (Snapshot) work = g_steal_pointer (&self->found_work);
  g_autoptr (GError) error = g_steal_pointer (&self->found_error);

  if (found == NULL)
    return;
  if (g_str_equal (response, "discard"))
    file_queue_add (self->files,
                    (FileJob){ write_or_discard, on_discarded, .draft = g_steal_pointer (&found) });
  else if (g_str_equal (response, "recover") && work == NULL)
    dialog_tell (owner, _ ("Could Not Recover the Scenario"), error->message);
  else if (g_str_equal (response, "recover"))
    {
      draft_unref (self->draft);
      self->draft = g_steal_pointer (&found);
      hf_document_restore (self->document, work);
    }
  g_clear_pointer (&found, draft_unref);
  editor_remember (NULL);
}

static void
find_draft (FileJob *job)
{
  job->draft = draft_find_abandoned ();
  if (job->draft != NULL)
    job->snapshot = draft_read (job->draft, &job->error);
}

static void
offer_recovery (HfEditorWindow *self, FileJob *job)
{
  const Answer answers[] = {
    { "later", _ ("_Later"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  const Snapshot *work = job->snapshot;
  GFile *origin = work != NULL ? work->file : NULL;

  if (job->draft == NULL || hf_document_is_modified (self->document))
    return;
  /* Someone who asks for one file does not want another in its place. */
  if (job->file != NULL && (origin == NULL || !g_file_equal (origin, job->file)))
    return;

  const Scenario *scenario =
      work != NULL ? work->scenario : hf_document_get_scenario (self->document);
  g_autofree char *body =
      g_strdup_printf (_ ("The editor stopped with unsaved changes to “%s”."), scenario->title);

  self->found = g_steal_pointer (&job->draft);
  self->found_work = g_steal_pointer (&job->snapshot);
  self->found_error = g_steal_pointer (&job->error);
  dialog_ask (GTK_WIDGET (self), _ ("Recover Unsaved Work?"), body, answers, on_recovery_answered);
}

void
editor_drafts_start (HfEditorWindow *self, GFile *file)
{
  self->draft = draft_new ();
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_document_changed), self);
  g_signal_connect_swapped (self->document, "saved", G_CALLBACK (on_document_changed), self);
  file_queue_add (self->files, (FileJob){ find_draft, offer_recovery,
                                          .file = file != NULL ? g_object_ref (file) : NULL });
}

void
editor_drafts_stop (HfEditorWindow *self)
{
  if (self->draft_timer != 0)
    on_draft_due (self);
  g_signal_handlers_disconnect_by_func (self->document, on_document_changed, self);
  g_clear_pointer (&self->draft, draft_unref);
  g_clear_pointer (&self->found, draft_unref);
  g_clear_pointer (&self->found_work, snapshot_free);
  g_clear_error (&self->found_error);
}
