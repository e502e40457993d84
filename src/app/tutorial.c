#include "app/tutorial.h"

#include "widgets/game/game-ui.h"

gboolean
tutorial_is_in (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    {
      const Tutorial *tutorial = game_uis[rules]->setup.tutorial;

      if (tutorial != NULL && g_str_equal (name, tutorial->file_name))
        return g_file_has_uri_scheme (file, "resource");
    }
  return FALSE;
}

NewGame
tutorial_game (const Scenario *scenario)
{
  const Tutorial *tutorial = game_ui_for (scenario)->setup.tutorial;
  NewGame game = { .scenario = scenario, .seed = tutorial->seed };

  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    game.players[side] = side == tutorial->learner (scenario) ? PLAYER_PERSON : tutorial->opponent;
  return game;
}
