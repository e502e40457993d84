/* Keeping unsaved work safe from a crash. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"

#define DRAFT_DELAY_MS 1000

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
    dialog_toast (GTK_WIDGET (self->canvas),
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

void
editor_drafts_start (HfEditorWindow *self, GFile *file)
{
  self->draft = draft_new ();
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_document_changed), self);
  g_signal_connect_swapped (self->document, "saved", G_CALLBACK (on_document_changed), self);
  editor_offer_recovery (self, file);
}

void
editor_drafts_stop (HfEditorWindow *self)
{
  if (self->draft_timer != 0)
    on_draft_due (self);
  g_signal_handlers_disconnect_by_func (self->document, on_document_changed, self);
  g_clear_pointer (&self->draft, draft_unref);
  g_clear_pointer (&self->findings, g_ptr_array_unref);
}
