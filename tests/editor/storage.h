/* What the editor's window does with files in its queue, done at once. */
#pragma once

#include "editor/document.h"
#include "editor/draft.h"

gboolean open_document (HfDocument *document, GFile *file, GError **error);
gboolean save_document (HfDocument *document, GFile *file, GError **error);
gboolean reload_document (HfDocument *document, GError **error);
gboolean file_has_changed (HfDocument *document);

/* These assert that they succeed. */
void write_draft (Draft *draft, HfDocument *document);
void restore_draft (const Draft *draft, HfDocument *document);
