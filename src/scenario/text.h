/* A file's text, whatever encoding and spacing an editor left it in. */
#pragma once

#include "scenario/problems.h"

#define UTF8_BOM "\xef\xbb\xbf"

/* UTF-8, with any byte-order mark kept. NULL if it added an error to @problems. The caller frees
 * it. */
char *text_decode (GBytes *bytes, Problems *problems);
int text_line_at (const char *text, gsize offset);
/* With each run of white space as one space, and none at either end. The caller frees it. */
char *text_fold (const char *text);
/* Its words. The caller frees them. */
char **text_split (const char *text);
