/* A document on its way to or from a file. These functions block, and any thread may call them, so
 * that the editor's window never waits for a disk. */
#pragma once

#include <gio/gio.h>

#include "core/scenario/scenario.h"

/* Any member may be NULL. */
typedef struct
{
  GFile *file; /* that it belongs in */
  Scenario *scenario;
  GBytes *bytes;  /* of the scenario, if they are known */
  char *checksum; /* of the file, when it was last read or written */
} Snapshot;

/* Has no scenario until snapshot_parse(). NULL if the file cannot be read. */
Snapshot *snapshot_read (GFile *file, GError **error);
gboolean snapshot_parse (Snapshot *snapshot, GError **error);
/* Does both. NULL if either fails. */
Snapshot *snapshot_load (GFile *file, GError **error);
/* Replaces its file, whatever that holds. */
gboolean snapshot_write (Snapshot *snapshot, GError **error);
void snapshot_free (Snapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Snapshot, snapshot_free)
