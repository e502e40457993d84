/* `random`: a uniform choice among the legal actions. */
#include "base/rng.h"
#include "core/ai/strategy.h"

typedef struct
{
  Player player;
  GArray *choices; /* of Action: working space */
} RandomPlayer;

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error G_GNUC_UNUSED)
{
  GArray *choices = g_array_set_size (((RandomPlayer *) player)->choices, 0);
  Rng rng = { question->seed };

  view_choices (question->view, UNIT_NONE, choices);
  *action = choices->len > 0 ? g_array_index (choices, Action, rng_below (&rng, (int) choices->len))
                             : rules_pass (view_scenario (question->view));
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
