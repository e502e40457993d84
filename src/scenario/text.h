/* A file's text, whatever encoding and spacing an editor left it in. */
#pragma once

#include "scenario/problems.h"

#define UTF8_BOM "\xef\xbb\xbf"
/* In characters. Laying out much more would stop a window for minutes. A name is any text of one
 * line; prose is a briefing, a period's notes or a list of names, with its line ends. */
#define MAX_NAME_LENGTH 255
#define MAX_PROSE_LENGTH 50000

/* UTF-8, with any byte-order mark kept. NULL if it added an error to @problems. The caller frees
 * it. */
char *text_decode (GBytes *bytes, Problems *problems);
int text_line_at (const char *text, gsize offset);
/* With each run of white space as one space, and none at either end. The caller frees it. */
char *text_fold (const char *text);
/* Its words. The caller frees them. */
char **text_split (const char *text);
/* With at most @limit characters. The caller frees it. */
char *text_cut (const char *text, int limit);
/* The translated complaint about a text that has more. The caller frees it. */
char *text_too_long (int limit);
