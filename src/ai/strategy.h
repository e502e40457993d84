/* What a computer player implements. Only the players include this; others call player.h. */
#pragma once

#include "ai/player.h"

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

/* Plays any rule system. */
Player *random_player_new (void);
/* Its protocol covers only the card rules. */
Player *outside_player_new (const char *command, GError **error);
/* NULL if the card rules have no player of that name. */
Player *card_player_new (const char *name, Pace pace);
const PlayerInfo *card_player_list (void);
/* The same for the conquest rules. */
Player *conquest_player_new (const char *name, Pace pace);
const PlayerInfo *conquest_player_list (void);
