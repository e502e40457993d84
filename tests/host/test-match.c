#include "host/history.h"
#include "host/matches.h"
#include "support/private-home.h"
#include "systems/cards/rules/card-view.h"
#include "systems/cards/scenario/card-scenario.h"

static void
act (Match *match, CardAction action)
{
  g_assert_true (match_act (match, match_status (match).side, action_from_card (action), NULL));
}

static void
test_undo_and_redo (void)
{
  g_autoptr (Match) match = matches_start ("mortain", "person,person", 3);
  CardAction move = matches_play_until (match, ACTION_MOVE);
  g_autofree char *before = matches_text (match);

  g_assert_false (match_can_undo (match));
  act (match, move);
  g_autofree char *after = matches_text (match);

  match_undo (match);
  g_autofree char *undone = matches_text (match);
  g_assert_cmpstr (undone, ==, before);
  g_assert_false (match_can_undo (match));

  match_redo (match);
  g_autofree char *redone = matches_text (match);
  g_assert_cmpstr (redone, ==, after);

  match_undo (match);
  act (match, move);
  g_assert_false (match_can_redo (match));
}

static void
test_card_stops_undo (void)
{
  g_autoptr (Match) match = matches_start ("mortain", "person,person", 3);

  act (match, matches_play_until (match, ACTION_MOVE));
  g_assert_true (match_can_undo (match));
  act (match, action_pass ());
  g_assert_false (match_can_undo (match));
  act (match, matches_play_until (match, ACTION_FIRE));
  g_assert_false (match_can_undo (match));
}

static int
enemies_seen (const Match *match, SideId side)
{
  g_autoptr (View) view = match_observe (match, side);
  const CardScenario *cards = scenario_cards (match_scenario (match));
  int seen = 0;

  for (UnitId unit = 0; unit < card_scenario_n_ground (cards); unit++)
    seen += card_scenario_unit (cards, unit)->side != side &&
            card_view_unit (view, unit).where == WHERE_MAP;
  return seen;
}

static void
test_sighting_stops_undo (void)
{
  g_autoptr (Match) match = matches_start ("saint-barthelemy", "person,person", 1);
  int sightings = 0;

  while (match_status (match).side != SIDE_NONE)
    {
      SideId side = match_status (match).side;
      int before = enemies_seen (match, side);

      matches_play (match, 1);
      if (enemies_seen (match, side) > before)
        {
          g_assert_false (match_can_undo (match));
          sightings++;
        }
    }
  g_assert_cmpint (sightings, >, 0);
}

static void
test_set_up_is_one_undo (void)
{
  g_autoptr (Match) match = matches_start ("mortain", "person,person", 1);
  g_autoptr (Match) fresh = matches_start ("mortain", "person,person", 1);
  g_autoptr (Player) player = player_new ("recruit", match_scenario (match), PACE_BATCH, NULL);

  g_assert_true (match_set_up (match, player, NULL, NULL));
  g_assert_cmpint (match_decisions (match), ==, 5);
  g_assert_cmpint (match_status (match).turn, ==, 0);
  match_undo (match);
  matches_assert_equal (match, fresh);
}

/* @texts has the match as it would be saved after each step that can be undone, and before them. */
static void
undo_and_redo_all (Match *match, const GPtrArray *texts)
{
  for (guint i = texts->len - 1; i > 0; i--)
    {
      match_undo (match);

      g_autofree char *text = matches_text (match);

      g_assert_cmpstr (text, ==, texts->pdata[i - 1]);
    }
  g_assert_false (match_can_undo (match));
  for (guint i = 1; i < texts->len; i++)
    {
      match_redo (match);

      g_autofree char *text = matches_text (match);

      g_assert_cmpstr (text, ==, texts->pdata[i]);
    }
  g_assert_false (match_can_redo (match));
}

/* Returns the most steps that could be undone at once. */
static guint
undo_in_random_play (Match *match, int n_actions)
{
  g_autoptr (Player) player = player_new ("random", match_scenario (match), PACE_BATCH, NULL);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  guint deepest = 0;
  Action action;

  g_ptr_array_add (texts, matches_text (match));
  for (int i = 0; i < n_actions && match_status (match).side != SIDE_NONE; i++)
    {
      g_assert_true (match_consult (match, player, NULL, &action, NULL));
      g_assert_true (match_act (match, match_status (match).side, action, NULL));
      if (!match_can_undo (match))
        g_ptr_array_set_size (texts, 0);
      g_ptr_array_add (texts, matches_text (match));
      undo_and_redo_all (match, texts);
      deepest = MAX (deepest, texts->len - 1);
    }
  return deepest;
}

static void
test_undo_in_random_play (void)
{
  g_autoptr (Match) battle = matches_start ("saint-barthelemy", "person,person", 4);
  g_autoptr (Match) world = matches_start_world ("person", "person");

  g_assert_cmpuint (undo_in_random_play (battle, 80), >, 1);
  g_assert_cmpuint (undo_in_random_play (world, 80), >, 1);
}

static void
assert_same_position (const Match *a, const Match *b)
{
  g_autoptr (View) first = match_observe (a, 0);
  g_autoptr (View) second = match_observe (b, 0);

  g_assert_cmpint (match_status (a).side, ==, match_status (b).side);
  g_assert_cmpint (card_view_round (first).points_left, ==, card_view_round (second).points_left);
  g_assert_cmphex (card_view_round (first).deck, ==, card_view_round (second).deck);
  for (UnitId unit = 0; unit < (int) scenario_cards (match_scenario (a))->units->len; unit++)
    {
      UnitReport expected = card_view_unit (first, unit);
      UnitReport actual = card_view_unit (second, unit);

      g_assert_cmpmem (&actual, sizeof actual, &expected, sizeof expected);
    }
}

static void
test_branch (void)
{
  g_autoptr (Match) whole = matches_start ("mortain", "person,recruit", 9);
  g_autoptr (Match) part = matches_start ("mortain", "person,recruit", 9);

  matches_play (whole, G_MAXINT);
  while (match_status (part).side != SIDE_NONE)
    {
      guint position = match_events (part)->len;
      g_autoptr (Match) branch = match_branch (whole, position, NULL);

      assert_same_position (part, branch);
      matches_play (branch, position % 20 == 0 ? G_MAXINT : 1);
      matches_play (part, 1);
      g_assert_cmpuint (history_action_end (match_events (whole), position), >=,
                        match_events (part)->len);
    }
}

static void
test_unknown_player (void)
{
  g_autoptr (Match) match = matches_start ("mortain", "person,recruit", 1);
  g_autoptr (GError) error = NULL;

  g_assert_false (match_set_player (match, 1, "napoleon", &error));
  g_assert_error (error, PLAYER_ERROR, PLAYER_ERROR_UNKNOWN);
  g_assert_cmpstr (match_player (match, 1), ==, "recruit");
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/undo-and-redo-restore-everything", test_undo_and_redo);
  g_test_add_func ("/match/undo-stops-at-a-card", test_card_stops_undo);
  g_test_add_func ("/match/undo-stops-at-a-sighting", test_sighting_stops_undo);
  g_test_add_func ("/match/suggested-set-up-is-one-undo", test_set_up_is_one_undo);
  g_test_add_func ("/match/undo-and-redo-are-exact-in-random-play", test_undo_in_random_play);
  g_test_add_func ("/match/branch-starts-from-any-moment", test_branch);
  g_test_add_func ("/match/unknown-player-changes-nothing", test_unknown_player);
  return g_test_run ();
}
