/* What `veteran` and `general` do in plain positions, and what they tell the window. */
#include "ai/play.h"
#include "systems/cards/ai/advice.h"
#include "systems/cards/ai/priority.h"

static void
assert_both_decide (const Table *t, const char *expected)
{
  assert_decides (t, "veteran", expected);
  assert_decides (t, "general:200", expected);
}

static void
test_takes_the_objective_that_decides (void)
{
  g_autoptr (Table) t = open_goal ("AS");

  assert_decides (t, "veteran", "a 1101");
  assert_hint (t, "Move a to 1101. Taking this objective puts you ahead.");
}

static void
test_takes_the_shot_that_can_kill (void)
{
  g_autoptr (Table) t = table_new ();

  set_terrain (t, "1404", 'T');
  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "weak", "1403")->n_steps = 1;
  add_unit (t, US, "dug-in", "1404");
  start_with (t, "AS");
  assert_decides (t, "veteran", "a > weak");
  assert_hint (t, "Attack weak with a. A hit destroys it.");
}

static void
test_garrisons_an_objective_under_threat (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1301");
  add_unit (t, US, "x", "1102")->steps[0] = (Factors){ { 0, 0 } };
  start_with (t, "AH");
  assert_decides (t, "veteran", "x 1101");
  assert_hint (t, "Move x to 1101. Losing this empty objective could lose you the game.");
}

static void
test_holds_its_ground_with_nothing_to_do (void)
{
  g_autoptr (Table) t = table_new ();

  set_terrain (t, "1101", 'T');
  add_unit (t, GERMAN, "a", "1401");
  add_unit (t, US, "x", "1101");
  start_with (t, "9H");
  assert_decides (t, "veteran", "pass");
}

static void
test_uses_the_waiver (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "tiger", "1503")->free = TRUE;
  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1403");
  add_unit (t, US, "y", "1404");
  start_with (t, "AS");
  shoot (t, "a > x", "KH");
  assert_both_decide (t, "tiger > y");
}

static void
test_hunts_where_only_kills_score (void)
{
  g_autoptr (Table) t = table_new ();
  const char *const names[] = { "veteran", "turtle" };

  g_array_set_size (scenario_cards (t->scenario)->objectives, 0);
  scenario_cards (t->scenario)->victory.kill_points = 1;
  add_unit (t, GERMAN, "a", "wing");
  add_unit (t, GERMAN, "b", "wing");
  add_unit (t, GERMAN, "c", "wing");
  add_unit (t, US, "x", "1103")->n_steps = 1;
  start_game (t);
  play_to_the_end (t->game, names, NULL);
  g_assert_cmpint (game_status (t->game).winner, ==, GERMAN);
}

static void
test_marches_at_once_when_far_away (void)
{
  g_autoptr (Table) t = table_new ();

  set_map (t, 40, 5);
  scenario_cards (t->scenario)->turns = 30;
  set_terrain (t, "5003", 'T');
  add_unit (t, GERMAN, "a", "5003");
  add_unit (t, US, "x", "1101");
  add_unit (t, US, "y", "1101");
  start_with (t, "AS");
  g_assert_cmpint (grid_cell (&t->scenario->grid, decide ("veteran", t->game, 1).hex).x, ==, 38);
}

static void
test_remembers_an_enemy_that_is_out_of_sight (void)
{
  g_autoptr (Table) t = table_new ();
  guint8 offence[45];
  guint8 before[45];
  guint8 after[45];

  t->scenario->variants[VARIANT_FOG] = TRUE;
  set_terrain (t, "1303", 'w');
  add_unit (t, GERMAN, "a", "1503");
  add_unit (t, US, "x", "1303");
  start_with (t, "9S");

  g_autoptr (View) unaware = game_observe (t->game, GERMAN);
  advice_maps (unaware, offence, before);
  deal (t, "9H");
  shoot (t, "x > a", "KH");
  deal (t, "8S");
  deal (t, "7S");

  g_autoptr (View) aware = game_observe (t->game, GERMAN);
  advice_maps (aware, offence, after);
  g_assert_cmpint (report_for (t, GERMAN, "x").where, ==, WHERE_REMEMBERED);
  g_assert_cmpint (after[hex_of (t, "1503")], >, before[hex_of (t, "1503")]);
}

static void
test_values_a_move_that_scouts (void)
{
  g_autoptr (Table) t = table_new ();

  t->scenario->variants[VARIANT_FOG] = TRUE;
  set_terrain (t, "1405", 'w');
  add_unit (t, GERMAN, "a", "1604");
  add_unit (t, US, "x", "1101");
  start_with (t, "AS");

  const CardState *state = card_game_state (t->game);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Appraisal) appraisal = appraisal_new (routes, networks_get ());
  Verdict verdict;

  appraisal_read (appraisal, state);
  priority_explain (appraisal, &(Order){ parse_order (t, "a 1504"), hex_of (t, "1504"), 0 },
                    &verdict);
  g_assert_true (verdict.findings.scouts);
  priority_explain (appraisal, &(Order){ parse_order (t, "a 1503"), hex_of (t, "1503"), 0 },
                    &verdict);
  g_assert_false (verdict.findings.scouts);
  g_assert_cmpint (networks_get ()->of[NET_ORDER].rows[TERM_SCOUT].direct, >, 0);
}

static void
test_maps_peak_where_the_game_is_decided (void)
{
  g_autoptr (Table) t = open_goal ("AS");
  g_autoptr (View) german = game_observe (t->game, GERMAN);
  g_autoptr (View) us = game_observe (t->game, US);
  guint8 offence[45];
  guint8 defence[45];
  guint8 unused[45];
  CardAction action;

  advice_maps (german, offence, unused);
  advice_maps (us, unused, defence);
  for (HexId hex = 1; hex < 45; hex++)
    {
      g_assert_cmpint (offence[hex], <, offence[0]);
      g_assert_cmpint (defence[hex], <, defence[0]);
    }
  g_assert_cmpint (offence[0], <=, 100);
  g_assert_null (advice_hint (us, 1, &action, NULL));
}

static void
test_hints_are_its_own_legal_actions (gconstpointer id)
{
  g_autoptr (Scenario) scenario = load_bundled (id, "");
  g_autoptr (Game) game = game_start (scenario, 1, NULL);

  for (guint64 seed = 0; game_status (game).side != SIDE_NONE; seed++)
    {
      g_autoptr (View) view = game_observe (game, game_status (game).side);
      CardAction action;
      g_autofree char *hint = advice_hint (view, seed, &action, NULL);

      g_assert_true (g_str_has_suffix (hint, "."));
      g_assert_true (action_equal (action, decide ("veteran", game, seed)));
      g_assert_true (card_game_apply (game, view_side (view), action, NULL, NULL));
    }
}

static void
test_beats_recruit (void)
{
  g_autoptr (Scenario) mortain = load_bundled ("mortain", "");
  g_autoptr (Scenario) old = load_fixture (OLD_LUTTICH, "");
  g_autoptr (Scenario) luttich = load_bundled ("luttich", "");

  g_assert_cmpint (count_wins (mortain, "veteran", "recruit", 600), >=, 360);
  g_assert_cmpint (count_wins (old, "veteran", "recruit", 40), >=, 24);
  g_assert_cmpint (count_wins (luttich, "veteran", "recruit", 60), >=, 36);
}

static void
test_every_input_has_been_trained (void)
{
  for (NetKind kind = 0; kind < N_NETS; kind++)
    for (int i = 0; i < networks_count_inputs (kind); i++)
      {
        const NetRow *row = &networks_get ()->of[kind].rows[i];
        gboolean never_given =
            kind == NET_ORDER && i >= TERM_DEFENCE_SHOT_NEXT && i <= TERM_DEFENCE_KILL_NEXT;

        if (!never_given && memcmp (row->hidden, net_nothing.hidden, sizeof row->hidden) == 0)
          g_error ("Input %d of network %d has no weights", i, (int) kind);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/veteran/takes-the-objective-that-decides",
                   test_takes_the_objective_that_decides);
  g_test_add_func ("/veteran/takes-the-shot-that-can-kill", test_takes_the_shot_that_can_kill);
  g_test_add_func ("/veteran/garrisons-an-objective-under-threat",
                   test_garrisons_an_objective_under_threat);
  g_test_add_func ("/veteran/holds-its-ground-with-nothing-to-do",
                   test_holds_its_ground_with_nothing_to_do);
  g_test_add_func ("/veteran/uses-the-waiver", test_uses_the_waiver);
  g_test_add_func ("/veteran/hunts-where-only-kills-score", test_hunts_where_only_kills_score);
  g_test_add_func ("/veteran/marches-at-once-when-far-away", test_marches_at_once_when_far_away);
  g_test_add_func ("/veteran/remembers-an-enemy-that-is-out-of-sight",
                   test_remembers_an_enemy_that_is_out_of_sight);
  g_test_add_func ("/veteran/values-a-move-that-scouts", test_values_a_move_that_scouts);
  g_test_add_func ("/veteran/maps-peak-where-the-game-is-decided",
                   test_maps_peak_where_the_game_is_decided);
  add_test_for_each_scenario ("/veteran/hints-are-its-own-legal-actions",
                              test_hints_are_its_own_legal_actions);
  g_test_add_func ("/veteran/beats-recruit", test_beats_recruit);
  g_test_add_func ("/veteran/every-input-has-been-trained", test_every_input_has_been_trained);
  return g_test_run ();
}
