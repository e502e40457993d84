/* `random`: a uniform choice among the legal actions. */
#include "ai/strategy.h"
#include "base/rng.h"

static gboolean
decide (Player *player G_GNUC_UNUSED,
        const Question *question,
        Action *action,
        GError **error G_GNUC_UNUSED)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Action));
  Rng rng = { question->seed };

  view_choices (question->view, UNIT_NONE, choices);
  *action = choices->len > 0 ? g_array_index (choices, Action, rng_below (&rng, (int) choices->len))
                             : rules_pass (view_scenario (question->view));
  return TRUE;
}

Player *
random_player_new (void)
{
  Player *player = g_new0 (Player, 1);

  player->decide = decide;
  return player;
}
