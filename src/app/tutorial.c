#include "app/tutorial.h"
#include "systems/cards/scenario/card-scenario.h"

/* A shuffle that opens with a good card for the player, and brings the joker soon. */
#define SEED 380

gboolean
tutorial_is_in (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_file_has_uri_scheme (file, "resource") && g_str_equal (name, "tutorial.xml");
}

NewGame
tutorial_game (const Scenario *scenario)
{
  NewGame game = { scenario, { "recruit", "recruit" }, SEED, 0 };

  game.players[scenario_cards (scenario)->victory.attacker] = PLAYER_PERSON;
  return game;
}
