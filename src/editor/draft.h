/* A copy of unsaved work under the state folder, to recover after a crash.
 *
 * Whoever has a Draft holds a lock on it, which the system lets go when the program dies. So a
 * draft that can be locked is one that nobody is working on. These functions block; any thread may
 * call them, one at a time. */
#pragma once

#include "editor/snapshot.h"

typedef struct Draft Draft;

/* Nothing is on disk until draft_write(). */
Draft *draft_new (void);
/* The drafts that their owners left behind, newest first; and the newest alone, or NULL. */
GPtrArray *draft_list_abandoned (void);
Draft *draft_find_abandoned (void);
/* When such a one was last written, in seconds since 1970. */
gint64 draft_get_time (const Draft *draft);
Draft *draft_ref (Draft *draft);
/* Leaves what is on disk. */
void draft_unref (Draft *draft);

gboolean draft_write (Draft *draft, const Snapshot *work, GError **error);
void draft_discard (Draft *draft);
/* For hf_document_restore(). */
Snapshot *draft_read (const Draft *draft, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Draft, draft_unref)
