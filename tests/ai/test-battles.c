/* The battles that we ship: see docs/battles.md. */
#include "ai/play.h"
#include "core/ai/balance.h"

typedef struct
{
  const char *id;
  int games; /* by which its balance is judged; fewer where they are slow */
} Battle;

static const Battle battles[] = {
  { "marathon", 300 },
  { "cannae", 150 },
  { "hastings", 300 },
  { "bannockburn", 150 },
  { "gilly", 300 },
  { "quatre-bras", 150 },
  { "ligny", 100 },
  { "wavre", 200 },
  { "waterloo", 100 },
  { "mortain", 300 },
  { "saint-barthelemy", 300 },
  { "luttich", 300 },
  { "arnhem", 300 },
};

static void
assert_balanced (const Scenario *scenario, int games)
{
  const char *const veterans[] = { "veteran", "veteran" };
  g_autoptr (Balance) balance = balance_run (scenario, veterans, games, 1, NULL, NULL, NULL, NULL);

  g_assert_cmpfloat_with_epsilon (
      balance->shares[scenario_cards (scenario)->victory.attacker].share, 0.5, 0.1);
}

static void
test_gives_its_attacker_40_to_60_in_100 (gconstpointer data)
{
  const Battle *battle = data;
  g_autoptr (Scenario) scenario = load_bundled (battle->id, "");

  assert_balanced (scenario, battle->games);
}

static void
test_so_does_luttich_of_release_1 (void)
{
  g_autoptr (Scenario) scenario = load_fixture (OLD_LUTTICH, "");

  assert_balanced (scenario, 300);
}

/* The idle side passes whenever it may, so it only sets up. */
static SideId
winner_against_idle (const Scenario *scenario, SideId idle, guint64 seed)
{
  g_autoptr (Game) game = game_start (scenario, seed, NULL);

  for (guint64 n = 0; game_status (game).side != SIDE_NONE; n++)
    {
      SideId side = game_status (game).side;

      if (side != idle || !card_game_apply (game, side, action_pass (), NULL, NULL))
        g_assert_true (card_game_apply (game, side, decide ("veteran", game, n), NULL, NULL));
    }
  return game_status (game).winner;
}

static void
test_doing_nothing_loses (gconstpointer data)
{
  const Battle *battle = data;
  g_autoptr (Scenario) scenario = load_bundled (battle->id, "");
  int games = g_test_thorough () ? 50 : 2;

  for (SideId idle = 0; idle < CARD_SIDES; idle++)
    {
      int wins = 0;

      for (int seed = 1; seed <= games; seed++)
        wins += winner_against_idle (scenario, idle, (guint64) seed) == idle;
      g_test_message ("Side %d wins %d of %d by passing", idle, wins, games);
      g_assert_cmpint (wins, <=, games / 10);
    }
}

static void
test_has_a_year_briefings_and_notes (gconstpointer data)
{
  const Battle *battle = data;
  g_autoptr (Scenario) scenario = load_bundled (battle->id, "");
  const CardScenario *cards = scenario_cards (scenario);
  const char *const texts[] = { scenario->summary, scenario->briefing, cards->briefings[0],
                                cards->briefings[1], cards->notes };

  g_assert_cmpint (cards->year, !=, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_true (texts[i] != NULL && texts[i][0] != '\0');
}

static void
add_test_for_each_battle (const char *path, GTestDataFunc test)
{
  for (gsize i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      g_autofree char *name = g_strconcat (path, "/", battles[i].id, NULL);

      g_test_add_data_func (name, &battles[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_battle ("/balance/gives-its-attacker-40-to-60-in-100",
                            test_gives_its_attacker_40_to_60_in_100);
  g_test_add_func ("/balance/so-does-luttich-of-release-1", test_so_does_luttich_of_release_1);
  add_test_for_each_battle ("/battles/doing-nothing-loses", test_doing_nothing_loses);
  add_test_for_each_battle ("/battles/has-a-year-briefings-and-notes",
                            test_has_a_year_briefings_and_notes);
  return g_test_run ();
}
