/* Keeps a game's autosave up to date, for the thread that owns the game.
 *
 * A card game is written after every action, so nothing is ever seen that a crash could take back.
 * A conquest game is too large for that: it is written in a lull, or when it has had none for a
 * while, and when it is left. */
#pragma once

#include "match/match.h"

#define AUTOSAVE_NEVER G_MAXINT64

typedef struct
{
  GFile *file;  /* NULL for a game that is not kept */
  gint64 since; /* the time of the oldest change that is not written */
  gint64 due;   /* when autosaver_write() should next be called, or AUTOSAVE_NEVER */
  gboolean failing;
} Autosaver;

/* @file may be NULL. Times are monotonic. */
Autosaver autosaver_make (GFile *file);
void autosaver_note_change (Autosaver *saver, const Match *match, gint64 now);
/* Writes any changes. FALSE only for the first of a run of failures. */
gboolean autosaver_write (Autosaver *saver, const Match *match, GError **error);
/* Writes any changes, or deletes the file of a finished game. */
void autosaver_close (Autosaver *saver, const Match *match);
