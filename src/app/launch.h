/* Reads a file or sets up a game away from the main thread. */
#pragma once

#include <gio/gio.h>

#include "host/match.h"
#include "widgets/generator.h"

/* The choices that start a game. */
typedef struct
{
  const Scenario *scenario;
  const char *players[MAX_SIDES + 1]; /* static names, ended by NULL */
  guint64 seed;
  int clock; /* seconds for each person, or 0 */
} NewGame;

/* One of the three: a scenario that can be played, a game, or a file to import. */
typedef struct
{
  Scenario *scenario;
  Match *match;
  char *stamp; /* if the game is from an autosave: see autosaver_make() */
  const Generator *importer;
} Launch;

void launch_file_async (GFile *file,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data);
void launch_game_async (const NewGame *game,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data);
Launch *launch_finish (GAsyncResult *result, GError **error);
void launch_free (Launch *launch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Launch, launch_free)
