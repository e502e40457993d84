/* Previews kept in the user's cache folder, one for each file. These block, and any thread may call
 * them. A cache that is damaged, or cannot be written, costs only time. */
#pragma once

#include "app/preview.h"

/* As preview_make(), but only if the file, the language, the scale or the program's version has
 * changed since it was last made. */
Preview *preview_cache_get (PreviewKind kind, GFile *file, int scale);
/* Forgets all but those of these GFiles. */
void preview_cache_prune (const GPtrArray *files);
