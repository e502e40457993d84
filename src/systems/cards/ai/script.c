#include "systems/cards/ai/script.h"

#include "core/ai/strategy.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/rules/choices.h"

typedef struct
{
  Player player;
  Script script;
  Routes *routes; /* both made from the first view */
  Errands *errands;
} ScriptPlayer;

static gboolean
disobeys (const CardState *state, CardAction action)
{
  return (action.kind == ACTION_MOVE || action.kind == ACTION_EXIT) &&
         state->units[action.unit].piece.hex != HEX_NONE && situation_is_held (state, action.unit);
}

CardAction
script_choose (Script script,
               Errands *errands,
               const CardState *state,
               CardAction *scratch,
               Rng *rng)
{
  int n = choices_list (state, scratch);
  CardAction action = action_pass ();
  int best = G_MININT;
  int ties = 0;

  if (state->board->extended)
    errands_read (errands, state);
  for (int i = 0; i < n; i++)
    {
      if (state->board->extended && disobeys (state, scratch[i]))
        continue;

      int value = script (errands, state, scratch[i]);

      if (value > best)
        {
          best = value;
          ties = 0;
        }
      if (value == best && rng_below (rng, ++ties) == 0)
        action = scratch[i];
    }
  return action;
}

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error G_GNUC_UNUSED)
{
  ScriptPlayer *self = (ScriptPlayer *) player;
  const CardState *state = card_view_state (question->view);
  g_autofree CardAction *scratch = g_new (CardAction, state->board->max_choices);
  Rng rng = { question->seed };

  if (self->routes == NULL)
    {
      self->routes = routes_new (state->board);
      self->errands = errands_new (self->routes);
    }
  routes_update (self->routes, state);
  *action = action_from_card (script_choose (self->script, self->errands, state, scratch, &rng));
  return TRUE;
}

static void
clear (Player *player)
{
  ScriptPlayer *self = (ScriptPlayer *) player;

  g_clear_pointer (&self->errands, errands_free);
  g_clear_pointer (&self->routes, routes_free);
}

Player *
script_player_new (Script script)
{
  ScriptPlayer *self = g_new0 (ScriptPlayer, 1);

  self->player = (Player){ decide, clear };
  self->script = script;
  return &self->player;
}
