/* While a game is open, its autosave is a saved game with a record after it for each change, so
 * that an action costs the same however long the game is. The game and each record are XML
 * documents that end with the character RS (0x1e). Whatever follows the last RS was cut short by a
 * crash, and is ignored.
 *
 * The entries of a journal are events, if the game can be played on from those. Any other game has
 * a journal only while it has guests, who must never see a die rolled twice. Its entries are
 * actions, which are taken again. */
#pragma once

#include "host/match.h"

typedef enum
{
  JOURNAL_NONE,
  JOURNAL_OF_EVENTS,
  JOURNAL_OF_ACTIONS,
} JournalKind;

JournalKind journal_kind (const Match *match);
/* How many entries of that kind @match has. */
guint journal_length (const Match *match);
/* @document with its RS. For a saved game, that is the start of such a file. */
GBytes *journal_terminate (GBytes *document);
/* A record for a game whose first @kept entries are in the file already. The saved game there has
 * the first @start of them. */
GBytes *journal_record (const Match *match, guint start, guint kept);
/* To be called after each write, and in its place for a game that is not kept. */
void journal_note_written (Match *match);

/* The saved game in @bytes. @journal is set to its records, or to NULL if it has none. */
GBytes *journal_split (GBytes *bytes, GBytes **journal);
/* FALSE if it added an error to @problems. */
gboolean journal_apply (Match *match, GBytes *journal, Problems *problems);
