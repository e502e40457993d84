/* Section 13: points for both sides, supply, and how such a game ends. */
#include "rules/table-extras.h"

/* The Germans hold 1503 with "a", and may draw supply from 1903. */
static Table *
salient (void)
{
  Table *t = table_new ();

  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1102");
  add_objective (t, "1503", 3, GERMAN);
  add_area (t, "depot", AREA_SUPPLY, GERMAN, "1903");
  cards_of (t)->victory.target = 3;
  return t;
}

static const CardEvent *
play_out (Table *t)
{
  while (game_status (t->game).side != SIDE_NONE)
    end_turn (t);
  return last_event (t, EVENT_END);
}

static void
test_the_defenders_points_are_taken_off (void)
{
  g_autoptr (Table) t = salient ();

  objective_at (t, "1101")->scores_for = FOR_DEFENDER;
  start_with (t, "9S");
  g_assert_cmpint (score_of (t).of[US].objectives, ==, 1);
  g_assert_cmpint (score_of (t).total, ==, 2);
  g_assert_cmpint (play_out (t)->side, ==, US);
}

static void
test_an_objective_scores_only_for_its_side (void)
{
  g_autoptr (Table) t = salient ();

  objective_at (t, "1503")->scores_for = FOR_DEFENDER;
  objective_at (t, "1101")->scores_for = FOR_BOTH;
  add_objective (t, "1603", 5, US);
  objective_at (t, "1603")->scores_for = FOR_BOTH;
  start_with (t, "9S");
  g_assert_cmpint (score_of (t).total, ==, -6);
  order (t, "a 1603");
  g_assert_cmpint (score_of (t).total, ==, 4);
}

static void
test_a_target_may_be_negative (void)
{
  g_autoptr (Table) t = salient ();

  objective_at (t, "1101")->scores_for = FOR_DEFENDER;
  objective_at (t, "1101")->points = 5;
  cards_of (t)->victory.target = -2;
  start_with (t, "9S");
  g_assert_cmpint (play_out (t)->points, ==, -2);
  g_assert_cmpint (game_status (t->game).winner, ==, GERMAN);
}

static void
test_each_turn_pays_its_holder (void)
{
  g_autoptr (Table) t = salient ();

  objective_at (t, "1503")->per_turn = 2;
  *objective_at (t, "1101") = (Objective){
    .hex = hex_of (t, "1101"), .per_turn = 1, .scores_for = FOR_DEFENDER, .owner = US
  };
  start_with (t, "9S");
  end_turn (t);
  g_assert_cmpint (score_of (t).of[GERMAN].turns, ==, 2);
  g_assert_cmpint (score_of (t).of[US].turns, ==, 1);
  g_assert_cmpint (play_out (t)->points, ==, 3 + 3 * 2 - 3 * 1);
}

static gboolean
is_supplied (Table *t)
{
  objective_at (t, "1503")->supplied = TRUE;
  g_clear_pointer (&t->game, game_free);
  /* The list of problems would refuse a map that never gives supply. */
  t->game = game_start (t->scenario, 1, t->events);
  return score_of (t).total == 3;
}

static void
test_enemies_cut_supply_unless_friends_hold_the_way (void)
{
  g_autoptr (Table) t = salient ();

  g_assert_true (is_supplied (t));
  add_unit (t, US, "y", "1701");
  add_unit (t, US, "z", "1704");
  g_assert_false (is_supplied (t));
  add_unit (t, GERMAN, "b", "1703");
  g_assert_true (is_supplied (t));
}

static void
test_one_class_has_to_take_every_step (void)
{
  g_autoptr (Table) t = salient ();

  for (int row = 1; row <= 5; row++)
    {
      g_autofree char *west = g_strdup_printf ("160%d", row);
      g_autofree char *east = g_strdup_printf ("180%d", row);

      set_terrain (t, west, 'm');
      set_terrain (t, east, 'w');
    }
  g_assert_true (is_supplied (t));
  terrain_of (t, 'w')->closed_to[CLASS_SOFT] = TRUE;
  g_assert_false (is_supplied (t));
  highway (t)->bridges = TRUE;
  g_assert_true (is_supplied (t));
}

static void
test_under_fog_the_preview_counts_only_seen_enemies (void)
{
  g_autoptr (Table) t = salient ();

  add_unit (t, US, "y", "1902");
  objective_at (t, "1503")->per_turn = 1;
  t->scenario->variants[VARIANT_FOG] = TRUE;
  g_assert_false (is_supplied (t));
  end_turn (t);

  g_autoptr (View) view = game_observe (t->game, GERMAN);
  ScoreReport score = card_view_score (view);

  g_assert_cmpint (score.total, ==, 3);
  g_assert_cmpint (score.of[GERMAN].turns, ==, 0);
  g_assert_true (score.has_announced);
  g_assert_cmpint (score.announced, ==, 0);
}

static void
test_a_unit_gives_its_worth_to_its_destroyer (void)
{
  g_autoptr (Table) t = salient ();

  CardUnit *pawn = add_unit (t, GERMAN, "pawn", "1202");

  pawn->worth = 4;
  pawn->n_steps = 1;

  CardUnit *prize = add_unit (t, US, "prize", "1403");

  prize->worth = 2;
  prize->n_steps = 1;
  cards_of (t)->victory.kill_points = 1;
  start_with (t, "9S");
  shoot (t, "a > prize", "AS");
  g_assert_cmpint (score_of (t).of[GERMAN].kills, ==, 3);
  g_assert_cmpint (game_status (t->game).winner, ==, SIDE_NONE);
  deal (t, "9H");
  shoot (t, "x > pawn", "AH");
  g_assert_cmpint (score_of (t).total, ==, 2);
}

static gboolean
is_decisive (int target)
{
  g_autoptr (Table) t = salient ();

  add_objective (t, "1105", 9, US);
  cards_of (t)->victory.target = target;
  cards_of (t)->victory.decisive = 2;
  start_with (t, "9S");
  return card_event_is_decisive (play_out (t), t->scenario);
}

static void
test_a_wide_margin_is_decisive (void)
{
  g_assert_true (is_decisive (1));
  g_assert_false (is_decisive (2));
  g_assert_false (is_decisive (5));
  g_assert_true (is_decisive (6));
}

static void
test_resigning_is_a_decisive_loss (void)
{
  g_autoptr (Table) t = salient ();

  cards_of (t)->victory.decisive = 9;
  start_with (t, "9S");
  g_assert_true (card_game_apply (t->game, GERMAN, action_at (ACTION_RESIGN, UNIT_NONE, HEX_NONE),
                                  t->events, NULL));
  g_assert_true (card_event_is_decisive (last_event (t, EVENT_END), t->scenario));
}

static void
test_a_survivor_is_paid_for_the_rest_whatever_its_supply (void)
{
  g_autoptr (Table) t = salient ();

  add_unit (t, US, "late", "wing")->waits = TRUE;
  *objective_at (t, "1101") = (Objective){
    .hex = hex_of (t, "1101"), .points = 10, .per_turn = 100, .supplied = TRUE, .owner = US
  };
  add_river (t, "1903/1902 1903/1904 1903/1803 1903/1804");
  highway (t)->bridges = TRUE;
  add_events (t, "<event id='e' when='turn' from='2'><withdraw units='x'/>"
                 "<cut road='highway' between='1903/1803'/></event>");
  start_with (t, "9S");
  end_turn (t);
  g_assert_cmpint (last_event (t, EVENT_END)->ending, ==, ENDING_NO_UNITS);
  g_assert_cmpint (last_event (t, EVENT_END)->points, ==, 3 + 10 + 2 * 100);
}

static void
test_safe_points_end_the_game_once_they_are_decisive (void)
{
  g_autoptr (Table) t = salient ();

  objective_at (t, "1503")->per_turn = 3;
  cards_of (t)->victory.decisive = 2;
  start_with (t, "9S");
  end_turn (t);
  g_assert_cmpint (game_status (t->game).winner, ==, SIDE_NONE);
  end_turn (t);
  g_assert_cmpint (last_event (t, EVENT_END)->ending, ==, ENDING_TARGET_SAFE);
}

static void
test_no_points_are_safe_while_the_defender_can_score (void)
{
  g_autoptr (Table) t = salient ();

  objective_at (t, "1503")->per_turn = 9;
  objective_at (t, "1101")->scores_for = FOR_DEFENDER;
  start_with (t, "9S");
  g_assert_cmpint (play_out (t)->ending, ==, ENDING_LAST_TURN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/scoring/the-defenders-points-are-taken-off",
                   test_the_defenders_points_are_taken_off);
  g_test_add_func ("/cards/scoring/an-objective-scores-only-for-its-side",
                   test_an_objective_scores_only_for_its_side);
  g_test_add_func ("/cards/scoring/a-target-may-be-negative", test_a_target_may_be_negative);
  g_test_add_func ("/cards/scoring/each-turn-pays-its-holder", test_each_turn_pays_its_holder);
  g_test_add_func ("/cards/scoring/enemies-cut-supply-unless-friends-hold-the-way",
                   test_enemies_cut_supply_unless_friends_hold_the_way);
  g_test_add_func ("/cards/scoring/one-class-has-to-take-every-step",
                   test_one_class_has_to_take_every_step);
  g_test_add_func ("/cards/scoring/under-fog-the-preview-counts-only-seen-enemies",
                   test_under_fog_the_preview_counts_only_seen_enemies);
  g_test_add_func ("/cards/scoring/a-unit-gives-its-worth-to-its-destroyer",
                   test_a_unit_gives_its_worth_to_its_destroyer);
  g_test_add_func ("/cards/scoring/a-wide-margin-is-decisive", test_a_wide_margin_is_decisive);
  g_test_add_func ("/cards/scoring/resigning-is-a-decisive-loss",
                   test_resigning_is_a_decisive_loss);
  g_test_add_func ("/cards/scoring/a-survivor-is-paid-for-the-rest-whatever-its-supply",
                   test_a_survivor_is_paid_for_the_rest_whatever_its_supply);
  g_test_add_func ("/cards/scoring/safe-points-end-the-game-once-they-are-decisive",
                   test_safe_points_end_the_game_once_they_are_decisive);
  g_test_add_func ("/cards/scoring/no-points-are-safe-while-the-defender-can-score",
                   test_no_points_are_safe_while_the_defender_can_score);
  return g_test_run ();
}
