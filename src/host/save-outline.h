/* How a saved game stands, read without its history, which is most of a long game's file. */
#pragma once

#include "host/match.h"

typedef struct
{
  Scenario *scenario; /* the caller unrefs it */
  Status status;
  SideMask people;
} SaveOutline;

/* FALSE if @bytes is not a saved game. It checks less than save_parse(), which says why not. */
gboolean save_outline_read (GBytes *bytes, SaveOutline *outline);
