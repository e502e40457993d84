/* While a game is open, its autosave is a saved game with a record after it for each change, so
 * that an action costs the same however long the game is. The game and each record are XML
 * documents that end with the character RS (0x1e). Whatever follows the last RS was cut short by a
 * crash, and is ignored. */
#pragma once

#include "host/match.h"

/* Whether a record can hold a change to @match, since its events are enough to play on from. */
gboolean journal_suits (const Match *match);
/* @document with its RS. For a saved game, that is the start of such a file. */
GBytes *journal_terminate (GBytes *document);
/* A record for a game whose first @kept events are in the file already, among them all those of its
 * start. */
GBytes *journal_record (const Match *match, guint kept);

/* The saved game in @bytes. @journal is set to its records, or to NULL if it has none. */
GBytes *journal_split (GBytes *bytes, GBytes **journal);
/* FALSE if it added an error to @problems. */
gboolean journal_apply (Match *match, GBytes *journal, Problems *problems);
