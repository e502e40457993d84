/* Reads a file or sets up a game away from the main thread. */
#pragma once

#include <gio/gio.h>

#include "host/hosting.h"
#include "net/ticket.h"
#include "widgets/generator.h"

/* The choices that start a game. */
typedef struct
{
  const Scenario *scenario;
  const char *players[MAX_SIDES + 1]; /* static names, ended by NULL */
  guint64 seed;                       /* a game with guests has a secret one instead */
  int clock;                          /* seconds for each person, or 0 */
} NewGame;

/* One of the four: a scenario that can be played, a game, a file to import, or the ticket for a
 * game on another machine. */
typedef struct
{
  Scenario *scenario;
  Match *match;
  char *stamp;      /* if the game is from an autosave: see autosaver_make() */
  Hosting *hosting; /* if the game has guests */
  const Generator *importer;
  Ticket *ticket;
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
