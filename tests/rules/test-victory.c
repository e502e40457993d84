/* Rule 6: set-up and victory. */
#include "rules/table.h"

static void
pass_to_the_end (Table *t)
{
  while (game_status (t->game).side != SIDE_NONE)
    order (t, "pass");
}

static void
assert_end (const Table *t, SideId winner, Ending ending)
{
  g_assert_cmpint (game_status (t->game).winner, ==, winner);
  g_assert_cmpint (last_event (t, EVENT_END)->ending, ==, ending);
}

/* A German on the exit and one beside the objective, which together score 2. */
static Table *
breakthrough (void)
{
  Table *t = table_new ();

  scenario_cards (t->scenario)->victory.exit_points = 1;
  scenario_cards (t->scenario)->victory.target = 2;
  add_unit (t, GERMAN, "leaver", "1103");
  add_unit (t, GERMAN, "taker", "1102");
  add_unit (t, US, "x", "1201")->n_steps = 1;
  return t;
}

/* Rule 6.1. */
static void
test_set_up_defender_places_all_first (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "set-up");
  add_unit (t, US, "x", "set-up");
  add_unit (t, US, "fixed", "1505");
  add_unit (t, US, "late", "wing");
  start_game (t);
  assert_refused (t, "a at 1801", "US set-up");
  assert_refused (t, "pass", "x has still to be placed");
  assert_refused (t, "x at 1501", "outside the set-up area");
  assert_refused (t, "fixed at 1101", "fixed hex");
  assert_refused (t, "late at 1101", "enters the map");
  assert_refused (t, "fixed 1504", "only after a card");
  order (t, "x at 1101");
  order (t, "x at 1403");
  order (t, "pass");
  order (t, "a at 1801");
  g_assert_cmpint (game_status (t->game).turn, ==, 0);
  order (t, "pass");
  g_assert_cmpint (game_status (t->game).turn, ==, 1);
  g_assert_cmpint (report (t, "x").hex, ==, hex_of (t, "1403"));
}

/* Rule 6.2. */
static void
test_objective_stays_with_the_last_side_in_it (void)
{
  g_autoptr (Table) t = breakthrough ();

  start_with (t, "9S");
  order (t, "taker 1101");
  deal (t, "8S");
  order (t, "taker 1102");
  g_assert_cmpint (score_of (t).of[GERMAN].objectives, ==, 1);
  deal (t, "9H");
  order (t, "x 1101");
  g_assert_cmpint (score_of (t).of[GERMAN].objectives, ==, 0);
  g_assert_cmpint (count_events (t, EVENT_CAPTURE), ==, 2);
}

static void
test_objective_goes_to_a_unit_that_starts_on_it (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1101");
  add_unit (t, US, "x", "1505");
  start_game (t);
  g_assert_cmpint (score_of (t).of[GERMAN].objectives, ==, 1);
}

/* Rule 6.3. */
static void
test_attacker_wins_with_the_target_at_the_end (void)
{
  g_autoptr (Table) t = breakthrough ();

  start_with (t, "9S");
  order (t, "taker 1101");
  order (t, "leaver exit");
  g_assert_cmpint (game_status (t->game).winner, ==, SIDE_NONE);
  pass_to_the_end (t);
  assert_end (t, GERMAN, ENDING_LAST_TURN);
  g_assert_cmpint (game_status (t->game).turn, ==, 3);
  assert_refused (t, "taker 1102", "game is over");
}

static void
test_victory_defender_wins_if_it_falls_short (void)
{
  g_autoptr (Table) t = breakthrough ();

  start_with (t, "9S");
  order (t, "taker 1101");
  pass_to_the_end (t);
  assert_end (t, US, ENDING_LAST_TURN);
}

static void
test_exits_count_only_with_their_objective (void)
{
  g_autoptr (Table) t = breakthrough ();

  scenario_cards (t->scenario)->victory.exit_needs = hex_of (t, "1101");
  start_with (t, "9S");
  order (t, "leaver exit");
  g_assert_cmpint (score_of (t).total, ==, 0);
  g_assert_cmpint (score_of (t).exits_waiting, ==, 1);
  order (t, "taker 1101");
  g_assert_cmpint (score_of (t).total, ==, 2);
}

/* Rule 6.4. */
static void
test_last_unit_lost_hands_over_the_objectives (void)
{
  g_autoptr (Table) t = breakthrough ();

  start_with (t, "9S");
  order (t, "leaver exit");
  shoot (t, "taker > x", "AH");
  assert_end (t, GERMAN, ENDING_NO_UNITS);
  g_assert_cmpint (score_of (t).total, ==, 2);
}

static void
test_a_massacre_short_of_the_target_still_loses (void)
{
  g_autoptr (Table) t = breakthrough ();

  start_with (t, "9S");
  shoot (t, "taker > x", "AH");
  assert_end (t, US, ENDING_NO_UNITS);
}

static void
test_a_unit_still_to_enter_keeps_the_game_going (void)
{
  g_autoptr (Table) t = breakthrough ();

  add_unit (t, US, "late", "wing")->first_turn = 3;
  start_with (t, "9S");
  shoot (t, "taker > x", "AH");
  g_assert_cmpint (game_status (t->game).side, ==, GERMAN);
}

static void
test_victory_safe_points_end_the_game_at_once (void)
{
  g_autoptr (Table) t = breakthrough ();

  scenario_cards (t->scenario)->victory.kill_points = 1;
  add_unit (t, US, "y", "1505");
  start_with (t, "9S");
  order (t, "leaver exit");
  shoot (t, "taker > x", "AH");
  assert_end (t, GERMAN, ENDING_TARGET_SAFE);
}

static void
test_victory_a_side_may_resign_out_of_turn (void)
{
  g_autoptr (Table) t = breakthrough ();

  start_with (t, "9S");
  g_assert_true (
      card_game_apply (t->game, US, (CardAction){ .kind = ACTION_RESIGN }, t->events, NULL));
  assert_end (t, GERMAN, ENDING_RESIGNED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/set-up/defender-places-all-first",
                   test_set_up_defender_places_all_first);
  g_test_add_func ("/cards/objective/stays-with-the-last-side-in-it",
                   test_objective_stays_with_the_last_side_in_it);
  g_test_add_func ("/cards/objective/goes-to-a-unit-that-starts-on-it",
                   test_objective_goes_to_a_unit_that_starts_on_it);
  g_test_add_func ("/cards/victory/attacker-wins-with-the-target-at-the-end",
                   test_attacker_wins_with_the_target_at_the_end);
  g_test_add_func ("/cards/victory/defender-wins-if-it-falls-short",
                   test_victory_defender_wins_if_it_falls_short);
  g_test_add_func ("/cards/victory/exits-count-only-with-their-objective",
                   test_exits_count_only_with_their_objective);
  g_test_add_func ("/cards/victory/last-unit-lost-hands-over-the-objectives",
                   test_last_unit_lost_hands_over_the_objectives);
  g_test_add_func ("/cards/victory/a-massacre-short-of-the-target-still-loses",
                   test_a_massacre_short_of_the_target_still_loses);
  g_test_add_func ("/cards/victory/a-unit-still-to-enter-keeps-the-game-going",
                   test_a_unit_still_to_enter_keeps_the_game_going);
  g_test_add_func ("/cards/victory/safe-points-end-the-game-at-once",
                   test_victory_safe_points_end_the_game_at_once);
  g_test_add_func ("/cards/victory/a-side-may-resign-out-of-turn",
                   test_victory_a_side_may_resign_out_of_turn);
  return g_test_run ();
}
