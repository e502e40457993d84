/* The computer players of the conquest rules, by name. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "ai/conquest/conquest-ai.h"
#include "ai/strategy.h"

typedef struct
{
  Player player;
  ConquestAi *ai;
} ConquestPlayer;

const PlayerInfo *
conquest_player_list (void)
{
  static const PlayerInfo players[] = {
    { "recruit", N_ ("Recruit"), N_ ("Attacks whatever it meets, and guards nothing") },
    { "veteran", N_ ("Veteran"), N_ ("Weighs the odds, guards its towns and attacks in force") },
    { NULL, NULL, NULL },
  };

  return players;
}

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error G_GNUC_UNUSED)
{
  *action = action_from_command (conquest_ai_decide (
      ((ConquestPlayer *) player)->ai, conquest_view (question->view), question->seed));
  return TRUE;
}

static void
clear (Player *player)
{
  conquest_ai_free (((ConquestPlayer *) player)->ai);
}

Player *
conquest_player_new (const char *name, Pace pace G_GNUC_UNUSED)
{
  static const char *const names[] = { "recruit", "veteran", "general", NULL };

  if (!g_strv_contains (names, name))
    return NULL;

  ConquestPlayer *self = g_new0 (ConquestPlayer, 1);

  self->player.decide = decide;
  self->player.clear = clear;
  self->ai = conquest_ai_new (g_str_equal (name, "recruit") ? STRENGTH_RECRUIT : STRENGTH_VETERAN);
  return &self->player;
}
