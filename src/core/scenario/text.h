/* A file's text, whatever spacing an editor left it in. */
#pragma once

#include "core/scenario/problems.h"

#define UTF8_BOM "\xef\xbb\xbf"
/* In characters. Laying out much more would stop a window for minutes. A name is any text of one
 * line; prose is a briefing, a period's notes or a list of names, with its line ends. */
#define MAX_NAME_LENGTH 255
#define MAX_PROSE_LENGTH 50000
/* What people put between the items of a list, besides spaces. */
#define LIST_SEPARATORS ",;"

/* @bytes as a string, with any byte-order mark kept. NULL if it added an error to @problems: they
 * are empty, or not UTF-8. The caller frees it. */
char *text_decode (GBytes *bytes, Problems *problems);
/* With a stand-in for each byte that is not UTF-8, so that a file can be recognised by its first
 * words before it is refused. The caller unrefs it. */
GBytes *text_make_valid (GBytes *bytes);
/* The line of @text that @place is in, from 1. */
int text_line_at (const char *text, const char *place);
/* With each run of white space as one space, and none at either end. The caller frees it. */
char *text_fold (const char *text);
/* Its words. The caller frees them. */
char **text_split (const char *text);
/* The same, where the ASCII characters in @separators count as spaces too. */
char **text_split_at (const char *text, const char *separators);
/* With at most @limit characters. The caller frees it. */
char *text_cut (const char *text, int limit);
/* Whether it has nothing that a file would keep. */
gboolean text_is_blank (const char *text);
/* The translated complaint about a text that has more. The caller frees it. */
char *text_too_long (int limit);
/* Adds a phrase to a list that is separated by middle dots. */
void phrases_add (GString *phrases, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Frees *@slot, and puts @text there, which it takes over. */
void text_take (char **slot, char *text);
