/* Games that `veteran` plays against itself, on several cores. */
#pragma once

#include <gio/gio.h>

#include "core/rules/rules.h"

#define SERIES_MAX_GAMES 160

typedef struct
{
  Game *model;
  guint64 seed;
  SideId idle; /* sets up, and then only passes; or SIDE_NONE */
  GCancellable *cancellable;
  int n_games;
  int wins; /* the attacker's */
  int scores[SERIES_MAX_GAMES];
} Series;

/* Plays on until it has @n_games. The number of cores changes no result. FALSE if it was cancelled.
 */
gboolean series_play (Series *series, int n_games);
