/* Orders, sight, combat, supply and victory, where they are more than one word's effect. */
#include "conquest/lab.h"
#include "systems/conquest/rules/endurance.h"

#define HITS "100 u* u* hit 1 u* u* damage 5 u* hp "
#define FUELED "10 f p storage 1 f p to-move 1 f p consume 50 f c storage "

static void
assert_order (const Lab *lab, const char *place, OrderKind kind)
{
  const Unit *unit = lab_unit (lab, place);

  g_assert_cmpint (unit != NULL ? (int) unit->order.kind : -1, ==, kind);
}

static const SeenUnit *
known_at (Lab *lab, SideId side, const char *name)
{
  return side_state_seen_unit (lab_view (lab, side)->side_state, lab_hex (lab, name));
}

static void
test_go_wraps_and_arrives (void)
{
  g_autoptr (Lab) lab = lab_new ("9 known-radius", "s0@0103");

  lab_order (lab, "0103", ORDER_GO, "2103");
  assert_order (lab, "2303", ORDER_GO);
  lab_play (lab, "T");
  assert_order (lab, "2103", ORDER_NONE);
  g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_DONE), ==, 1);
}

static void
test_go_wakes_when_blocked (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0203");

  lab_order (lab, "0203", ORDER_GO, "0205");
  g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_BLOCKED), ==, 1);
}

static void
test_patrol_turns_round (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0103");

  lab_order (lab, "0103", ORDER_PATROL, "0403");
  lab_play (lab, "T T");
  assert_order (lab, "0103", ORDER_PATROL);
}

static void
test_heading_and_coast (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0102 b0@0905");

  lab_order (lab, "0102", ORDER_HEAD, "0202");
  lab_order (lab, "0905", ORDER_COAST, "0805");
  lab_play (lab, "T");
  assert_order (lab, "0502", ORDER_HEAD);
  assert_order (lab, "0505", ORDER_COAST);
}

static void
test_follow (void)
{
  g_autoptr (Lab) lab = lab_new ("true s can-disband", "s0@0103 s0@0203");

  lab_order (lab, "0103", ORDER_FOLLOW, "0203");
  lab_play (lab, "0203>0303 0303>0403 E");
  assert_order (lab, "0303", ORDER_FOLLOW);
  lab_play (lab, "E 0403!");
  assert_order (lab, "0303", ORDER_NONE);
}

static void
test_return_refuels (void)
{
  g_autoptr (Lab) lab = lab_new (FUELED, "p0@0503 c0@0203");

  lab_order (lab, "0503", ORDER_RETURN, NULL);
  assert_order (lab, "0203.1", ORDER_NONE);
  lab_play (lab, "T");
  g_assert_cmpint (lab_unit (lab, "0203.1")->supplies[0], ==, 10);
}

static void
test_embark_fill_and_land (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0204 s0@0603 b0@0405");

  lab_order (lab, "0204", ORDER_EMBARK, NULL);
  lab_play (lab, "0405>0305 0305>0205");
  lab_order (lab, "0205", ORDER_FILL, NULL);
  lab_order (lab, "0603", ORDER_JOIN, NULL);
  lab_play (lab, "T");
  assert_order (lab, "0205", ORDER_FILL);
  assert_order (lab, "0205.1", ORDER_SENTRY);
  lab_play (lab, "T");
  assert_order (lab, "0205.2", ORDER_SENTRY);
  assert_order (lab, "0205", ORDER_NONE);
  lab_order (lab, "0205", ORDER_GO, "0305");
  assert_order (lab, "0305.1", ORDER_NONE);
}

static void
test_explore_finds_all_the_sea (void)
{
  g_autoptr (Lab) lab = lab_new ("40 b speed", "b0@0206");

  lab_order (lab, "0206", ORDER_EXPLORE, NULL);
  lab_play (lab, "T T");
  for (HexId hex = lab_hex (lab, "0004"); hex < lab_hex (lab, "0008"); hex++)
    g_assert_cmpint (conquest_side_state (lab->game, 0)->terrain[hex], !=, TERRAIN_UNKNOWN);
  g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_BLOCKED), ==, 1);
}

static void
test_auto_fights (void)
{
  g_autoptr (Lab) lab = lab_new (HITS "true all-seen", "s0@0103 s1@0303");

  lab_order (lab, "0103", ORDER_AUTO, NULL);
  g_assert_cmpint (lab_unit (lab, "0303")->hp, ==, 4);
}

static void
test_standing_order (void)
{
  g_autoptr (Lab) lab = lab_new ("1 s c make", "c0@0203 s0@0103");
  Command command =
      command_order (lab_unit (lab, "0203")->id, ORDER_GO, lab_hex (lab, "0903"), UNIT_NONE);

  command.kind = COMMAND_STANDING;
  command.type = SOLDIER;
  lab_do (lab, command);
  lab_play (lab, "0103>0203 0203+s T");
  assert_order (lab, "0503", ORDER_GO);
  assert_order (lab, "0403", ORDER_GO);
  conquest_free (assert_reloads (lab->game));
}

static void
test_reach (void)
{
  g_autoptr (Lab) lab = lab_new ("1 hill s moves", "s0@0302 s0@0202 p0@0003");
  const ConquestView *view = lab_view (lab, 0);
  g_autoptr (GHashTable) soldier = conquest_view_reach (view, lab_unit (lab, "0302"));
  g_autoptr (GHashTable) plane = conquest_view_reach (view, lab_unit (lab, "0003"));

  g_assert_true (g_hash_table_contains (soldier, GINT_TO_POINTER (lab_hex (lab, "0402"))));
  g_assert_true (g_hash_table_contains (soldier, GINT_TO_POINTER (lab_hex (lab, "0304"))));
  g_assert_false (g_hash_table_contains (soldier, GINT_TO_POINTER (lab_hex (lab, "0502"))));
  g_assert_false (g_hash_table_contains (soldier, GINT_TO_POINTER (lab_hex (lab, "0202"))));
  g_assert_true (g_hash_table_contains (plane, GINT_TO_POINTER (lab_hex (lab, "2003"))));
  g_assert_false (g_hash_table_contains (plane, GINT_TO_POINTER (lab_hex (lab, "1903"))));
}

static void
test_sentry_wakes (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0203 s0@0803 s1@0403");
  Command skip = command_order (lab_unit (lab, "0803")->id, ORDER_SENTRY, HEX_NONE, UNIT_NONE);

  skip.turns = 1;
  lab_do (lab, skip);
  lab_order (lab, "0203", ORDER_SENTRY, NULL);
  g_assert_null (conquest_view_next_unit (lab_view (lab, 0), HEX_NONE, NULL));
  lab_play (lab, "T");
  g_assert_true (conquest_view_next_unit (lab_view (lab, 0), HEX_NONE, NULL) ==
                 lab_unit (lab, "0803"));
  lab_play (lab, "E 0403>0303");
  assert_order (lab, "0203", ORDER_NONE);
  g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_SIGHTING), ==, 1);
}

static void
test_low_supplies_wake_once (void)
{
  g_autoptr (Lab) lab = lab_new (FUELED, "p0@0106");

  lab_order (lab, "0106", ORDER_HEAD, "0206");
  lab_play (lab, "T");
  assert_order (lab, "0606", ORDER_NONE);
  lab_order (lab, "0606", ORDER_HEAD, "0706");
  assert_order (lab, "0906", ORDER_HEAD);
  g_assert_cmpint (lab_count (lab, REPORT_WAKE, CAUSE_SUPPLIES), ==, 1);
}

static void
test_way_counts_turns_and_fuel (void)
{
  g_autoptr (Lab) lab = lab_new (FUELED "20 known-radius", "c0@0006 p0@0006");
  const SideState *side_state = conquest_side_state (lab->game, 0);
  g_autoptr (Way) near = way_plan (side_state, lab_unit (lab, "0006.1"), lab_hex (lab, "0506"));
  g_autoptr (Way) far = way_plan (side_state, lab_unit (lab, "0006.1"), lab_hex (lab, "0606"));
  g_autoptr (Way) beyond = way_plan (side_state, lab_unit (lab, "0006.1"), lab_hex (lab, "1106"));

  g_assert_cmpuint (near->points->len, ==, 5);
  g_assert_cmpint (g_array_index (near->points, Waypoint, 3).turn, ==, 0);
  g_assert_cmpint (g_array_index (near->points, Waypoint, 4).turn, ==, 1);
  g_assert_false (near->runs_dry || near->no_return);
  g_assert_true (!far->runs_dry && far->no_return);
  g_assert_true (beyond->runs_dry && !g_array_index (beyond->points, Waypoint, 9).dry);
}

static void
test_build_choices (void)
{
  g_autoptr (Lab) lab = lab_new ("4 s c make 50 s startup 3 f s to-make true c maker", "c0@0203");
  g_autoptr (GArray) choices =
      conquest_view_build_choices (lab_view (lab, 0), lab_unit (lab, "0203"));
  BuildChoice choice = g_array_index (choices, BuildChoice, 0);

  g_assert_cmpuint (choices->len, ==, 1);
  g_assert_true (choice.type == SOLDIER && choice.turns == 6 && choice.turns_each == 4 &&
                 choice.short_of_supplies);
  g_assert_true (conquest_view_needs_orders (lab_view (lab, 0), lab_unit (lab, "0203")));
  lab_play (lab, "0203+s T T T T T T T T");
  g_assert_false (conquest_view_needs_orders (lab_view (lab, 0), lab_unit (lab, "0203")));
  g_assert_null (lab_unit (lab, "0203.1"));
}

static void
test_builders_make_room (void)
{
  g_autoptr (Lab) lab = lab_new ("1 [ c k ] s make 1 p s make 1 p s guard 0 land k moves",
                                 "s0@0203 s0@0603 s0@0903 s0@1103");

  lab_play (lab, "0203+c 0603+p 0903+k 1103+c 1103>1203 T");
  g_assert_cmpint (lab_unit (lab, "0203")->type, ==, CITY);
  g_assert_cmpint (lab_unit (lab, "0203.1")->type, ==, SOLDIER);
  g_assert_cmpint (lab_unit (lab, "0603")->type, ==, PLANE);
  g_assert_cmpint (lab_unit (lab, "1002")->type, ==, KEEP);
  g_assert_cmpint (lab_unit (lab, "1203")->type, ==, SOLDIER);
}

static void
test_enemy_cuts_supply (void)
{
  const char *words =
      "9 f s storage 0 f s stockpile 50 f c storage 2 f c out-length 2 f s in-length";
  g_autoptr (Lab) cut = lab_new (words, "c0@0203 s1@0303 s0@0403");
  g_autoptr (Lab) open = lab_new (words, "c0@0203 s-@0303 s0@0403");

  g_assert_cmpint (lab_unit (cut, "0403")->supplies[0], ==, 0);
  g_assert_cmpint (lab_unit (open, "0403")->supplies[0], ==, 9);
}

static void
test_both_may_die (void)
{
  g_autoptr (Lab) lab = lab_new (HITS "1 u* hp", "b0@0205 s0@0205 b1@0305");

  lab_play (lab, "0205>0305");
  g_assert_cmpint (lab_count (lab, REPORT_LOST, CAUSE_COMBAT), ==, 2);
  g_assert_cmpint (lab_count (lab, REPORT_LOST, CAUSE_CARRIER), ==, 1);
}

static void
test_failed_landing_is_fatal (void)
{
  g_autoptr (Lab) lab = lab_new ("1 c s capture", "b0@0205 s0@0205 c1@0204");

  g_assert_true (odds_against (conquest_side_state (lab->game, 0), lab_unit (lab, "0205.1"),
                               known_at (lab, 0, "0204"))
                     .fatal_failure);
  lab_play (lab, "0205.1>0204");
  g_assert_null (lab_unit (lab, "0205.1"));
}

static void
test_dice_follow_odds (void)
{
  g_autoptr (Lab) lab = lab_new (
      "80 u* u* hit 1 u* u* damage 5 u* hp 25 hill c defense 40 c s capture -10 neutrality",
      "s0@0302 c-@0402");
  Odds odds = odds_against (conquest_side_state (lab->game, 0), lab_unit (lab, "0302"),
                            known_at (lab, 0, "0402"));
  int hits = 0;
  int counters = 0;
  int captures = 0;

  g_assert_true (odds.hit == 60 && odds.counter == 70 && odds.capture == 50);
  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (Conquest) game = conquest_copy (lab->game);

      game->rng.state = i;
      g_assert_true (conquest_apply (game, 0, command_step (0, lab_hex (lab, "0402")), NULL, NULL));
      hits += conquest_get (game, game->tops[lab_hex (lab, "0402")])->hp < 5;
      counters += conquest_get (game, 0)->hp < 5;
      captures += unit_side (game->tops[lab_hex (lab, "0402")]) == 0;
    }
  g_assert_cmpint (ABS (hits - 20 * odds.hit), <, 70);
  g_assert_cmpint (ABS (counters - 20 * odds.counter), <, 70);
  g_assert_cmpint (ABS (captures - 20 * odds.capture), <, 70);
}

static void
test_memory (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0303 s1@0403");

  lab_play (lab, "0303>0203 E 0403>0503 E");
  g_assert_cmpint (known_at (lab, 0, "0403")->sighting.contact, ==, CONTACT_REMEMBERED);
  g_assert_cmpint (known_at (lab, 0, "0403")->sighting.time, ==, 1);
  lab_play (lab, "0203>0303");
  g_assert_null (known_at (lab, 0, "0403"));
}

static void
test_submarine_cannot_disprove_a_fighter (void)
{
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (GFile) file = xconq_resolve_period ("sea-and-air");
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  g_autoptr (Lab) lab = lab_start (lab_scenario (period, "s0@0306 t0@0606 b1@0206 f1@0406"), 1);

  g_assert_nonnull (known_at (lab, 0, "0206"));
  g_assert_null (known_at (lab, 0, "0406"));
  g_assert_null (known_at (lab, 1, "0306"));
  lab_play (lab, "0606>0506 0506>0606 E 0406>0405 0405>0404 E");
  g_assert_cmpint (known_at (lab, 0, "0406")->sighting.contact, ==, CONTACT_REMEMBERED);
  lab_play (lab, "0606>0506");
  g_assert_null (known_at (lab, 0, "0406"));
}

static void
test_bump (void)
{
  g_autoptr (Lab) lab = lab_new (HITS "0 p visibility", "s0@0203 p1@0303");

  lab_play (lab, "0203>0303");
  g_assert_cmpint (lab_count (lab, REPORT_BUMP, CAUSE_NONE), ==, 1);
  g_assert_cmpint (lab_count (lab, REPORT_BLOW, CAUSE_NONE), ==, 0);
  g_assert_cmpint (known_at (lab, 0, "0303")->type, ==, PLANE);
}

static void
test_reports_keep_secrets (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0203 s1@0503");
  Report seen;

  lab_play (lab, "E 0503>0403");
  g_assert_false (
      report_for_side (&g_array_index (lab->reports, Report, lab->reports->len - 1), 0, &seen));
  lab_play (lab, "0403>0303");
  g_assert_true (
      report_for_side (&g_array_index (lab->reports, Report, lab->reports->len - 1), 0, &seen));
  g_assert_true (seen.from == HEX_NONE && seen.to == lab_hex (lab, "0303") &&
                 seen.who.id == UNIT_NONE);
  g_assert_true (report_is_news (&seen, &lab->game->public_state, 0));
}

static void
test_refusal_changes_nothing (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0204 c0@0304 s1@0104");
  g_autoptr (GBytes) before = state_bytes (lab->game);
  const Command refused[] = { command_step (0, lab_hex (lab, "0205")),
                              command_step (0, lab_hex (lab, "0104")),
                              command_step (0, 100000),
                              command_step (1, lab_hex (lab, "0004")),
                              command_build (16, 99),
                              command_board (0, 16),
                              command_order (0, ORDER_FOLLOW, HEX_NONE, 0),
                              command_order (16, ORDER_EXPLORE, HEX_NONE, UNIT_NONE),
                              command_stance (0, STANCE_ALLY),
                              command_make (COMMAND_DISBAND, 0) };

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (lab_try (lab, refused[i]));

  g_autoptr (GBytes) after = state_bytes (lab->game);

  g_assert_true (g_bytes_equal (before, after));
}

static void
test_view_outlives_changes (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0203");
  const ConquestView *view = lab_view (lab, 0);

  lab_play (lab, "0203>0303");
  g_assert_nonnull (side_state_top (view->side_state, lab_hex (lab, "0203")));
  g_assert_null (view->side_states[1]);
}

static void
test_allies (void)
{
  g_autoptr (Lab) lab = lab_new (HITS "true c neutral", "s0@0203 s1@0303 s1@0803 c2@1103 s2@1103");

  lab_do (lab, command_stance (1, STANCE_ALLY));
  g_assert_null (known_at (lab, 0, "0803"));
  lab_play (lab, "E");
  lab_do (lab, command_stance (0, STANCE_ALLY));
  g_assert_nonnull (known_at (lab, 0, "0803"));
  g_assert_false (lab_try (lab, command_step (lab_unit (lab, "0303")->id, lab_hex (lab, "0203"))));
  g_assert_true (
      conquest_apply (lab->game, 2, command_make (COMMAND_RESIGN, UNIT_NONE), NULL, NULL));
  g_assert_cmpint (lab->game->public_state.side, ==, SIDE_NONE);
  g_assert_cmpint (lab->game->public_state.winners, ==, 3);
}

static void
test_resigning (void)
{
  g_autoptr (Lab) lab = lab_new ("true c neutral", "c0@0203 s0@0203 s1@0603 s3@0903");
  Command bequeath = command_make (COMMAND_RESIGN, UNIT_NONE);

  lab_do (lab, bequeath);
  g_assert_cmpint (unit_side (lab_unit (lab, "0203")->id), ==, SIDE_NONE);
  g_assert_null (lab_unit (lab, "0203.1"));
  bequeath.side = 3;
  lab_do (lab, bequeath);
  g_assert_cmpint (unit_side (lab_unit (lab, "0603")->id), ==, 3);
  g_assert_cmpint (lab->game->public_state.side, ==, 2);
}

static void
test_last_unit_and_last_turn (void)
{
  g_autoptr (Period) period = lab_period ("1 c territory 100 k s hit 1 k s damage");
  g_autoptr (Lab) tied = lab_start (lab_scenario (period, "c0@0203 c1@0603"), 1);
  g_autoptr (Lab) ahead = lab_start (lab_scenario (period, "c1@0603"), 1);
  g_autoptr (Lab) beaten = lab_start (lab_scenario (period, "s0@1701"), 1);

  scenario_world (tied->scenario)->last_turn = scenario_world (ahead->scenario)->last_turn = 2;
  lab_play (tied, "T T");
  lab_play (ahead, "T T");
  lab_play (beaten, "1701>1601");
  g_assert_true (tied->game->public_state.side == SIDE_NONE &&
                 tied->game->public_state.winner == SIDE_NONE);
  g_assert_cmpint (ahead->game->public_state.winner, ==, 1);
  g_assert_cmpint (beaten->game->public_state.winner, ==, 0);
}

static void
test_conditions (void)
{
  static const struct
  {
    ConditionKind kind;
    gboolean wins;
    int met; /* the first amount, or the type that holds the hex */
    int unmet;
  } cases[] = {
    { CONDITION_TERRITORY, TRUE, 3, 4 },      { CONDITION_TERRITORY, FALSE, 4, 3 },
    { CONDITION_UNITS, TRUE, 1, 2 },          { CONDITION_UNITS, FALSE, 1, 0 },
    { CONDITION_RESOURCES, TRUE, 7, 8 },      { CONDITION_RESOURCES, FALSE, 7, 6 },
    { CONDITION_HOLD, TRUE, SOLDIER, PLANE }, { CONDITION_HOLD, FALSE, PLANE, CITY },
  };
  g_autoptr (Period) period = lab_period ("3 c territory 7 f c storage");

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Lab) lab = lab_start (lab_scenario (period, "c0@0203 s0@0203"), 1);
      int value = i % 2 ? cases[i / 2].met : cases[i / 2].unmet;
      Condition condition = { .wins = cases[i / 2].wins,
                              .kind = cases[i / 2].kind,
                              .first_turn = 2,
                              .last_turn = 2,
                              .hex = lab_hex (lab, "0203"),
                              .type = value,
                              .amounts = { value, [CITY] = 1, [KEEP] = 1 } };

      g_array_append_val (scenario_world (lab->scenario)->conditions, condition);
      lab_play (lab, "T");
      g_assert_cmpint (lab->game->public_state.side, ==, 0);
      lab_play (lab, "T");
      g_assert_cmpint (lab->game->public_state.winner, ==, i % 2 ? !condition.wins : SIDE_NONE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/orders/go-wraps-and-arrives", test_go_wraps_and_arrives);
  g_test_add_func ("/conquest/orders/go-wakes-when-blocked", test_go_wakes_when_blocked);
  g_test_add_func ("/conquest/orders/patrol-turns-round", test_patrol_turns_round);
  g_test_add_func ("/conquest/orders/heading-and-coast-keep-on", test_heading_and_coast);
  g_test_add_func ("/conquest/orders/follow-ends-with-its-leader", test_follow);
  g_test_add_func ("/conquest/orders/return-refuels", test_return_refuels);
  g_test_add_func ("/conquest/orders/embark-fill-and-land", test_embark_fill_and_land);
  g_test_add_func ("/conquest/orders/explore-finds-all-the-sea", test_explore_finds_all_the_sea);
  g_test_add_func ("/conquest/orders/auto-fights", test_auto_fights);
  g_test_add_func ("/conquest/orders/standing-order-sends-on", test_standing_order);
  g_test_add_func ("/conquest/orders/sentry-wakes", test_sentry_wakes);
  g_test_add_func ("/conquest/orders/low-supplies-wake-once", test_low_supplies_wake_once);
  g_test_add_func ("/conquest/view/way-counts-turns-and-fuel", test_way_counts_turns_and_fuel);
  g_test_add_func ("/conquest/view/build-choices-show-time-and-shortage", test_build_choices);
  g_test_add_func ("/conquest/view/outlives-changes", test_view_outlives_changes);
  g_test_add_func ("/conquest/building/builders-make-room", test_builders_make_room);
  g_test_add_func ("/conquest/supply/enemy-cuts-the-line", test_enemy_cuts_supply);
  g_test_add_func ("/conquest/combat/both-may-die", test_both_may_die);
  g_test_add_func ("/conquest/combat/failed-landing-is-fatal", test_failed_landing_is_fatal);
  g_test_add_func ("/conquest/combat/dice-follow-the-odds", test_dice_follow_odds);
  g_test_add_func ("/conquest/sight/memory-lasts-until-disproved", test_memory);
  g_test_add_func ("/conquest/sight/submarine-cannot-disprove-a-fighter",
                   test_submarine_cannot_disprove_a_fighter);
  g_test_add_func ("/conquest/sight/bump-reveals", test_bump);
  g_test_add_func ("/conquest/sight/reports-keep-secrets", test_reports_keep_secrets);
  g_test_add_func ("/conquest/commands/refusal-changes-nothing", test_refusal_changes_nothing);
  g_test_add_func ("/conquest/victory/allies-share-sight-and-win", test_allies);
  g_test_add_func ("/conquest/victory/resigning-leaves-neutrals-or-an-heir", test_resigning);
  g_test_add_func ("/conquest/victory/last-unit-and-last-turn", test_last_unit_and_last_turn);
  g_test_add_func ("/conquest/victory/conditions", test_conditions);
  g_test_add_func ("/conquest/view/reach-counts-costs-and-wraps", test_reach);
  return g_test_run ();
}
