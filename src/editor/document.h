/* A scenario being edited, with its history and its file. For the main thread.
 *
 * The scenario is never changed in place: an edit changes a copy and commits it, and the command
 * keeps the difference. So the one that is returned can be kept, with scenario_ref(), and shared
 * with any thread.
 *
 * Signal "changed": the scenario, the history, the file or the changed mark did. */
#pragma once

#include <gio/gio.h>

#include "core/scenario/scenario.h"

#define HF_TYPE_DOCUMENT (hf_document_get_type ())
G_DECLARE_FINAL_TYPE (HfDocument, hf_document, HF, DOCUMENT, GObject)

/* With a blank scenario for the first rule system. */
HfDocument *hf_document_new (void);
/* Replaces the scenario with a blank one, and forgets the history. */
void hf_document_start (HfDocument *self, RulesKind rules);
/* Replaces the scenario and the history, unless it fails. A bundled scenario opens as a copy, in
 * the user's language and with no file. */
gboolean hf_document_open (HfDocument *self, GFile *file, GError **error);
/* The same for unsaved work that belongs in @file, or nowhere yet for NULL. */
void hf_document_restore (HfDocument *self, const Scenario *scenario, GFile *file);
/* If this fails the document stays as it was. Without an edit, the file's bytes are kept. It
 * overwrites whatever is there, so ask hf_document_is_outdated() first. */
gboolean hf_document_save (HfDocument *self, GFile *file, GError **error);
/* Reads its file again, which it must have, as a step that can be undone. */
gboolean hf_document_reload (HfDocument *self, GError **error);

/* Whether its file now holds something else than when it was last read or written. This reads the
 * file. One that is gone is not outdated, as saving would then overwrite nothing. */
gboolean hf_document_is_outdated (HfDocument *self);
/* What the file was known to hold, for a draft to keep; or NULL, which no file matches. */
const char *hf_document_get_checksum (HfDocument *self);
void hf_document_set_checksum (HfDocument *self, const char *checksum);
/* Of what it holds now, or NULL. The caller frees it. */
char *hf_document_read_checksum (HfDocument *self);

const Scenario *hf_document_get_scenario (HfDocument *self);
/* NULL until it has been saved. */
GFile *hf_document_get_file (HfDocument *self);
gboolean hf_document_is_modified (HfDocument *self);
/* Makes undo and redo come back to this very scenario, and not to its like, so that it can be known
 * by its address. One that was opened or saved is pinned already. */
void hf_document_pin (HfDocument *self);

/* A copy to change and then commit or unref. */
Scenario *hf_document_begin (HfDocument *self);
/* Takes @edited, and does nothing if it is the same. @title names the command for the user. Commits
 * in a row with one @gesture, which may be NULL, make one undo step. */
void
hf_document_commit (HfDocument *self, Scenario *edited, const char *title, const char *gesture);
void hf_document_end_gesture (HfDocument *self);

/* The title of the command that would be undone or redone, or NULL. */
const char *hf_document_get_undo_title (HfDocument *self);
const char *hf_document_get_redo_title (HfDocument *self);
void hf_document_undo (HfDocument *self);
void hf_document_redo (HfDocument *self);
