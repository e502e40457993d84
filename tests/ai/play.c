#include "ai/play.h"

#include "core/ai/balance.h"
#include "systems/cards/ai/advice.h"

Scenario *
load_fixture (const char *name, const char *variants)
{
  return load_bundled (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL), variants);
}

static CardAction
ask (Player *player, const Game *game, guint64 seed)
{
  g_autoptr (View) view = game_observe (game, game_status (game).side);
  g_autoptr (GError) error = NULL;
  Action action = { 0 };

  player_decide (player, view, seed, NULL, &action, &error);
  g_assert_no_error (error);
  return card_action (action);
}

CardAction
decide (const char *name, const Game *game, guint64 seed)
{
  g_autoptr (Player) player = player_new (name, game_scenario (game), PACE_BATCH, NULL);

  return ask (player, game, seed);
}

void
assert_decides (const Table *table, const char *name, const char *expected)
{
  for (guint64 seed = 0; seed < 4; seed++)
    {
      CardAction action = decide (name, table->game, seed);

      if (!action_equal (action, parse_order (table, expected)))
        g_error ("%s chose action %d of unit %d, at hex %d or target %d, and not “%s”", name,
                 (int) action.kind, action.unit, action.hex, action.target, expected);
    }
}

void
play_to_the_end (Game *game, const char *const *names, GArray *events)
{
  g_autoptr (Player) first = player_new (names[0], game_scenario (game), PACE_BATCH, NULL);
  g_autoptr (Player) second = player_new (names[1], game_scenario (game), PACE_BATCH, NULL);

  for (guint64 seed = 0; game_status (game).side != SIDE_NONE; seed++)
    {
      SideId side = game_status (game).side;
      g_autoptr (GError) error = NULL;

      card_game_apply (game, side, ask (side == 0 ? first : second, game, seed), events, &error);
      g_assert_no_error (error);
    }
}

int
count_wins (const Scenario *scenario, const char *name, const char *rival, int games)
{
  const char *const names[] = { name, rival, name };
  int wins = 0;

  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      g_autoptr (Balance) balance =
          balance_run (scenario, names + side, games / CARD_SIDES, 77, NULL, NULL, NULL, NULL);
      wins += balance->wins[side];
    }
  return wins;
}

void
assert_hint (const Table *table, const char *expected)
{
  g_autoptr (View) view = game_observe (table->game, game_status (table->game).side);
  CardAction action;
  g_autofree char *hint = advice_hint (view, 1, &action, NULL);

  if (!g_pattern_match_simple (expected, hint))
    g_assert_cmpstr (hint, ==, expected);
}

Table *
open_goal (const char *card)
{
  Table *t = table_new ();

  scenario_cards (t->scenario)->turns = 1;
  add_unit (t, GERMAN, "a", "1102");
  add_unit (t, US, "x", "1505");
  start_with (t, card);
  return t;
}
