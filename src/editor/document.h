/* A scenario being edited, with its history and its file. For the main thread: it never
 * touches the file itself, but gives and takes snapshots.
 *
 * The scenario is never changed in place: an edit changes a copy and commits it, and the command
 * keeps the difference. So the one that is returned can be kept, with scenario_ref(), and shared
 * with any thread.
 *
 * Signal "changed": the scenario did, and perhaps its history, file and modified mark.
 * Signal "saved": only the file and that mark did. Forms ignore it, as a save may end while the
 * user is typing. */
#pragma once

#include "editor/snapshot.h"

#define HF_TYPE_DOCUMENT (hf_document_get_type ())
G_DECLARE_FINAL_TYPE (HfDocument, hf_document, HF, DOCUMENT, GObject)

/* With a blank scenario for the first rule system. */
HfDocument *hf_document_new (void);
/* Replaces the scenario with a blank one, and forgets the history. */
void hf_document_start (HfDocument *self, RulesKind rules);
/* Replaces the scenario and the history with what was @parsed. A bundled scenario opens as a copy,
 * in the user's language and with no file. */
void hf_document_open (HfDocument *self, const Snapshot *parsed);
/* The same for unsaved @work. */
void hf_document_restore (HfDocument *self, const Snapshot *work);
/* Takes what its file now holds, as a step that can be undone. */
void hf_document_reload (HfDocument *self, const Snapshot *parsed);

Snapshot *hf_document_snapshot (HfDocument *self);
/* A snapshot to write to @file. Without an edit, it has the bytes that were opened. Editing may go
 * on meanwhile, and nothing counts as saved until hf_document_end_save(). */
Snapshot *hf_document_begin_save (HfDocument *self, GFile *file);
void hf_document_end_save (HfDocument *self, const Snapshot *written);
/* Whether what was @read from its file is something else than was last read or written. */
gboolean hf_document_is_outdated (HfDocument *self, const Snapshot *read);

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
