/* A file's bytes as text, whatever encoding an editor left them in. Private to this folder. */
#pragma once

#include "scenario/problems.h"

#define UTF8_BOM "\xef\xbb\xbf"

/* UTF-8, with any byte-order mark kept. NULL if it added an error to @problems. The caller frees
 * it. */
char *text_decode (GBytes *bytes, Problems *problems);
int text_line_at (const char *text, gsize offset);
