/* Autosaves. Each game has a draft of its own, so that starting one never costs another. */
#pragma once

#include "match/match.h"

typedef struct
{
  GFile *file;
  gint64 modified;    /* microseconds since 1970 */
  Scenario *scenario; /* NULL if it cannot be read; opening it then says why */
  Status status;
  SideMask people;
} Draft;

/* A name for a new game's draft; no file is made. The caller unrefs it. */
GFile *drafts_new_file (void);
/* The @limit newest, first to last, in an array that frees each Draft. It blocks. */
GPtrArray *drafts_list (guint limit);
