/* `random`: a uniform choice among the legal actions. */
#include "core/ai/strategy.h"

typedef struct
{
  Player player;
  GArray *choices; /* of Action: working space */
} RandomPlayer;

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error G_GNUC_UNUSED)
{
  *action = view_random_choice (question->view, question->seed, ((RandomPlayer *) player)->choices);
  return TRUE;
}

static void
clear (Player *player)
{
  g_array_unref (((RandomPlayer *) player)->choices);
}

Player *
random_player_new (void)
{
  RandomPlayer *self = g_new (RandomPlayer, 1);

  *self = (RandomPlayer){ { decide, clear }, g_array_new (FALSE, FALSE, sizeof (Action)) };
  return &self->player;
}
