/* Autosaves. Each game has a file of its own, so that starting one never costs another. */
#pragma once

#include "host/match.h"

/* Of what stands in for a game on another machine. */
#define TICKET_SUFFIX ".hexticket"

typedef struct
{
  GFile *file;
  gint64 modified; /* microseconds since 1970 */
} Autosave;

/* A name in their folder. The caller unrefs it. */
GFile *autosaves_file (const char *id, const char *suffix);
/* A name for a new game's autosave; no file is made. The caller unrefs it. */
GFile *autosaves_new_file (void);
/* All of them, newest first, in an array that frees each Autosave. It blocks, but reads none. */
GPtrArray *autosaves_list (void);
/* Whether @file is one of them, so that its game goes on in it. */
gboolean autosaves_hold (GFile *file);
/* A text that differs each time @file is replaced, or NULL if it is missing. The caller frees it.
 */
char *autosaves_stamp (GFile *file);
