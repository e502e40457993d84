/* A copy of unsaved work under the state folder, to recover after a crash.
 *
 * Whoever has a Draft holds a lock on it, which the system lets go when the program dies. So a
 * draft that can be locked is one that nobody is working on. */
#pragma once

#include "editor/document.h"

typedef struct Draft Draft;

/* Nothing is on disk until draft_update(). */
Draft *draft_new (void);
/* The newest draft that its owner left behind, or NULL. */
Draft *draft_find_abandoned (void);
/* Leaves what is on disk. */
void draft_free (Draft *draft);

/* Writes the document if it is modified, and otherwise discards the draft. */
gboolean draft_update (Draft *draft, HfDocument *document, GError **error);
void draft_discard (Draft *draft);
/* Puts the draft in @document, as unsaved changes to the file that it came from. */
gboolean draft_restore (Draft *draft, HfDocument *document, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Draft, draft_free)
