/* What a computer player implements. Only the players include this; others call player.h. */
#pragma once

#include "core/ai/balance.h"
#include "core/ai/player.h"

/* One decision to be made. */
typedef struct
{
  const View *view;
  guint64 seed;
  GCancellable *cancellable;
} Question;

/* Each player's own struct starts with this, and is freed by g_free(). */
struct Player
{
  gboolean (*decide) (Player *player, const Question *question, Action *action, GError **error);
  void (*clear) (Player *player); /* or NULL */
};

/* A rule system's computer players, and how the balance lab counts their games. */
typedef struct PlayerFamily
{
  const PlayerInfo *list; /* see player_list() */
  /* NULL if it has no player of that name. */
  Player *(*create) (const char *name, Pace pace);
  /* NULL if the rules have no protocol for outside programs. */
  Player *(*create_outside) (const char *command, GError **error);
  /* Adds an event of @game to @balance. */
  void (*count) (Balance *balance, const Game *game, const Event *event);
  /* Makes games end after at most @turns more. NULL if they are all short. */
  void (*limit_turns) (Scenario *scenario, int turns);
} PlayerFamily;

/* Plays any rule system. */
Player *random_player_new (void);
