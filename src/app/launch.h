/* Reads a file or sets up a game away from the main thread. */
#pragma once

#include <gio/gio.h>

#include "match/match.h"

/* One of the two: a scenario that can be played, or a game. */
typedef struct
{
  Scenario *scenario;
  Match *match;
} Launch;

void launch_file_async (GFile *file,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data);
void launch_game_async (const Scenario *scenario,
                        const char *const *players,
                        guint64 seed,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data);
Launch *launch_finish (GAsyncResult *result, GError **error);
void launch_free (Launch *launch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Launch, launch_free)
