/* Saved games: XML that holds the scenario, the players, the state and the history. */
#pragma once

#include "host/match.h"
#include "link/request.h"

#define SAVE_FORMAT 2
/* Room for the largest scenario with its state, were every side to remember a unit on every hex. */
#define MAX_SAVE_MIB 192

GBytes *save_format (const Match *match);
/* The same, but NULL if it is too large to be read again. */
GBytes *save_format_checked (const Match *match, GError **error);
/* Replaces @file atomically. */
gboolean save_write (const Match *match, GFile *file, GError **error);

/* Reads the state, and any journal after it; no move is played again. A save never starts an
 * outside program: a side that one played comes back as a person's. NULL if it added an error to
 * @problems. */
Match *save_parse (GBytes *bytes, Pace pace, Problems *problems);
Match *save_load (GFile *file, Pace pace, GError **error);

/* file_read() for a file that may be a saved game, and so may be larger than others. */
GBytes *save_read_file (GFile *file, Problems *problems);
/* Whether @bytes is XML whose root is that of a saved game. */
gboolean save_recognise (GBytes *bytes);
