#include "editor/snapshot.h"

#include "core/scenario/files.h"
#include "core/scenario/scenario-xml.h"

static Problems *
problems_for (GFile *file)
{
  g_autofree char *name = file_short_name (file);

  return problems_new (name);
}

static void
take_checksum (Snapshot *snapshot)
{
  g_free (snapshot->checksum);
  snapshot->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, snapshot->bytes);
}

Snapshot *
snapshot_read (GFile *file, GError **error)
{
  g_autoptr (Problems) problems = problems_for (file);
  GBytes *bytes = file_read (file, problems);

  problems_check (problems, error);
  if (bytes == NULL)
    return NULL;

  Snapshot *snapshot = g_new (Snapshot, 1);
  *snapshot = (Snapshot){ .file = g_object_ref (file), .bytes = bytes };
  take_checksum (snapshot);
  return snapshot;
}

gboolean
snapshot_parse (Snapshot *snapshot, GError **error)
{
  g_autoptr (Problems) problems = problems_for (snapshot->file);

  snapshot->scenario = scenario_parse (snapshot->bytes, problems);
  problems_check (problems, error);
  return snapshot->scenario != NULL;
}

Snapshot *
snapshot_load (GFile *file, GError **error)
{
  g_autoptr (Snapshot) snapshot = snapshot_read (file, error);

  return snapshot != NULL && snapshot_parse (snapshot, error) ? g_steal_pointer (&snapshot) : NULL;
}

gboolean
snapshot_write (Snapshot *snapshot, GError **error)
{
  if (snapshot->bytes == NULL)
    snapshot->bytes = scenario_format (snapshot->scenario);
  take_checksum (snapshot);
  return file_replace (snapshot->file, snapshot->bytes, error);
}

void
snapshot_free (Snapshot *snapshot)
{
  g_clear_object (&snapshot->file);
  g_clear_pointer (&snapshot->scenario, scenario_unref);
  g_clear_pointer (&snapshot->bytes, g_bytes_unref);
  g_free (snapshot->checksum);
  g_free (snapshot);
}
