/* Autosaves. Each game has a file of its own, so that starting one never costs another. */
#pragma once

#include "match/match.h"

typedef struct
{
  GFile *file;
  gint64 modified;    /* microseconds since 1970 */
  Scenario *scenario; /* NULL if it cannot be read; opening it then says why */
  Status status;
  SideMask people;
} Autosave;

/* A name for a new game's autosave; no file is made. The caller unrefs it. */
GFile *autosaves_new_file (void);
/* The @limit newest, first to last, in an array that frees each Autosave. It blocks. */
GPtrArray *autosaves_list (guint limit);
/* Whether @file is one of them, so that its game goes on in it. */
gboolean autosaves_hold (GFile *file);
