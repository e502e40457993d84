/* What each side is told, and what it may take back. */
#include "conquest/lab.h"

static int
count_seen (const Lab *lab, SideId side, ReportKind kind)
{
  int count = 0;
  Report seen;

  for (guint i = 0; i < lab->reports->len; i++)
    count += report_for_side (&g_array_index (lab->reports, Report, i), side, &seen) &&
             seen.kind == kind;
  return count;
}

static void
assert_recalls (const Lab *lab)
{
  g_autoptr (Conquest) past = conquest_new (lab->scenario, 1);

  for (guint i = 0; i < lab->reports->len; i++)
    g_assert_true (conquest_recall (past, &g_array_index (lab->reports, Report, i)));
  g_assert_true (conquest_same_position (past, lab->game));
}

static void
test_cargo_is_taken (void)
{
  g_autoptr (Lab) lab = lab_new ("100 c s capture true u* changes-side 0 s c capacity",
                                 "s0@0204 c1@0304 b1@0304 s1@0304 p1@0304 s2@0404");
  UnitId before[4];
  int taken = 0;

  for (int i = 0; i < 4; i++)
    before[i] = lab_unit (lab, (const char[]){ '0', '3', '0', '4', '.', (char) ('0' + i), 0 })->id;
  lab_play (lab, "0204>0304");
  for (guint i = 0; i < lab->reports->len; i++)
    {
      const Report *report = &g_array_index (lab->reports, Report, i);

      if (report->kind != REPORT_TAKEN || taken == 4)
        continue;
      g_assert_cmpint (report->cause, ==, taken == 0 ? CAUSE_COMBAT : CAUSE_CARRIER);
      g_assert_cmpint (report->who.id, ==, before[taken++]);
      g_assert_cmpint (conquest_unit (lab->game, report->whom.id)->type, ==, report->who.type);
    }
  g_assert_cmpint (count_seen (lab, 0, REPORT_TAKEN), ==, 4);
  g_assert_cmpint (count_seen (lab, 1, REPORT_TAKEN), ==, 4);
  g_assert_cmpint (count_seen (lab, 2, REPORT_TAKEN), ==, 1);
  assert_recalls (lab);
}

static void
test_failed_capture (void)
{
  g_autoptr (Lab) lab = lab_new ("1 c s capture", "s0@0204 c1@0304");

  lab_play (lab, "0204>0304");
  g_assert_cmpint (count_seen (lab, 0, REPORT_REPELLED), ==, 1);
  g_assert_cmpint (count_seen (lab, 1, REPORT_REPELLED), ==, 1);
  assert_recalls (lab);
}

static void
test_pick_up (void)
{
  g_autoptr (Lab) lab =
      lab_new ("1 k s capacity 1 k p capacity", "s0@0203 k0@0303 k0@0403 p0@0803 k0@1103");

  lab_play (lab, "0203>0303");
  g_assert_cmpint (lab_unit (lab, "0303")->type, ==, SOLDIER);
  g_assert_cmpint (lab_unit (lab, "0303.1")->type, ==, KEEP);
  g_assert_cmpint (lab_unit (lab, "0303")->moves, ==, 1);
  g_assert_false (lab_try (lab, command_step (lab_unit (lab, "0303")->id, lab_hex (lab, "0403"))));
  lab_order (lab, "0803", ORDER_GO, "1103");
  g_assert_cmpint (lab_unit (lab, "1103.1")->type, ==, KEEP);
  assert_recalls (lab);
}

static void
test_no_pick_up_on_closed_terrain (void)
{
  g_autoptr (Lab) lab = lab_new ("", "b0@0305 s0@0304");

  g_assert_false (lab_try (lab, command_step (lab_unit (lab, "0305")->id, lab_hex (lab, "0304"))));
}

static void
test_watching_is_discovery (void)
{
  g_autoptr (Lab) lab = lab_new ("30 known-radius 3 c see-range", "c0@0403 p0@0503");
  guint before = lab->game->discoveries;

  lab_play (lab, "0503>0603");
  g_assert_cmpuint (lab->game->discoveries, ==, before);
  lab_play (lab, "0603>0703");
  g_assert_cmpuint (lab->game->discoveries, >, before);
}

static void
test_offers_are_private (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0202 s1@0602 s2@1002");

  lab_do (lab, command_stance (1, STANCE_ALLY));
  g_assert_cmpint (count_seen (lab, 1, REPORT_STANCE), ==, 1);
  g_assert_cmpint (lab_view (lab, 1)->public_state.stances.of[0][1], ==, STANCE_ALLY);
  g_assert_cmpint (lab_view (lab, 2)->public_state.stances.of[0][1], ==, STANCE_WAR);
  g_assert_cmpint (count_seen (lab, SIDE_NONE, REPORT_TREATY), ==, 0);
  lab_play (lab, "E");
  lab_do (lab, command_stance (0, STANCE_ALLY));
  g_assert_cmpint (count_seen (lab, 2, REPORT_STANCE), ==, 0);
  for (SideId side = 0; side < 3; side++)
    g_assert_cmpint (count_seen (lab, side, REPORT_TREATY), ==, 1);
  g_assert_true (sides_allied (&lab_view (lab, 2)->public_state, 0, 1));
  lab_do (lab, command_stance (0, STANCE_WAR));
  g_assert_cmpint (count_seen (lab, 2, REPORT_STANCE), ==, 1);
  assert_recalls (lab);
}

static void
test_only_enemies_are_sighted (void)
{
  for (Stance stance = STANCE_WAR; stance <= STANCE_ALLY; stance++)
    {
      g_autoptr (Period) period = lab_period ("");
      Scenario *scenario = lab_scenario (period, "s0@0202 c1@0402 s1@0402 s2@1002");

      scenario_world (scenario)->stances.of[0][1] = scenario_world (scenario)->stances.of[1][0] =
          stance;

      g_autoptr (Lab) lab = lab_start (scenario, 1);
      Report seen;

      lab_play (lab, "E 0402.1>0302");
      g_assert_true (
          report_for_side (&g_array_index (lab->reports, Report, lab->reports->len - 1), 0, &seen));
      g_assert_cmpint (seen.kind, ==, REPORT_MOVE);
      g_assert_cmpint (report_is_news (&seen, &lab->game->public_state, 0), ==,
                       stance == STANCE_WAR);
      g_assert_cmpint (report_needs_attention (&seen, &lab->game->public_state, 0), ==,
                       stance == STANCE_WAR);
    }
}

static void
test_already_seen (void)
{
  g_autoptr (Lab) lab = lab_new ("true c already-seen 3 known-radius", "s0@0202 c1@0502 c1@0902");
  const SideState *side_state = lab_view (lab, 0)->side_state;

  g_assert_nonnull (side_state_seen_unit (side_state, lab_hex (lab, "0502")));
  g_assert_null (side_state_seen_unit (side_state, lab_hex (lab, "0902")));
}

static void
test_nothing_to_explore (void)
{
  g_autoptr (Lab) lab = lab_new ("30 known-radius", "s0@0202");

  g_assert_false (lab_try (
      lab, command_order (lab_unit (lab, "0202")->id, ORDER_EXPLORE, HEX_NONE, UNIT_NONE)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/events/each-captive-has-its-event", test_cargo_is_taken);
  g_test_add_func ("/conquest/events/a-failed-capture-is-told", test_failed_capture);
  g_test_add_func ("/conquest/events/a-carrier-picks-up-a-friend", test_pick_up);
  g_test_add_func ("/conquest/events/a-boat-picks-up-nobody-from-land",
                   test_no_pick_up_on_closed_terrain);
  g_test_add_func ("/conquest/events/watching-new-ground-stops-undo", test_watching_is_discovery);
  g_test_add_func ("/conquest/events/offers-are-private-and-treaties-public",
                   test_offers_are_private);
  g_test_add_func ("/conquest/events/only-enemies-are-sighted", test_only_enemies_are_sighted);
  g_test_add_func ("/conquest/events/already-seen-needs-known-terrain", test_already_seen);
  g_test_add_func ("/conquest/events/a-known-world-cannot-be-explored", test_nothing_to_explore);
  return g_test_run ();
}
