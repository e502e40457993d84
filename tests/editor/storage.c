#include "storage.h"

gboolean
open_document (HfDocument *document, GFile *file, GError **error)
{
  g_autoptr (Snapshot) read = snapshot_load (file, error);

  if (read == NULL)
    return FALSE;
  hf_document_open (document, read);
  return TRUE;
}

gboolean
save_document (HfDocument *document, GFile *file, GError **error)
{
  g_autoptr (Snapshot) snapshot = hf_document_begin_save (document, file);

  if (!snapshot_write (snapshot, error))
    return FALSE;
  hf_document_end_save (document, snapshot);
  return TRUE;
}

gboolean
reload_document (HfDocument *document, GError **error)
{
  g_autoptr (Snapshot) read = snapshot_load (hf_document_get_file (document), error);

  if (read == NULL)
    return FALSE;
  hf_document_reload (document, read);
  return TRUE;
}

gboolean
file_has_changed (HfDocument *document)
{
  g_autoptr (Snapshot) read = snapshot_read (hf_document_get_file (document), NULL);

  g_assert_nonnull (read);
  return hf_document_is_outdated (document, read);
}

void
write_draft (Draft *draft, HfDocument *document)
{
  g_autoptr (Snapshot) work = hf_document_snapshot (document);

  g_assert_true (draft_write (draft, work, NULL));
}

void
restore_draft (const Draft *draft, HfDocument *document)
{
  g_autoptr (Snapshot) work = draft_read (draft, NULL);

  g_assert_nonnull (work);
  hf_document_restore (document, work);
}
