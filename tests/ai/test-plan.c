/* The purposes that `veteran` gives its units, and how it keeps to them. */
#include "ai/play.h"
#include "systems/cards/ai/veteran.h"

static Purpose
purpose_of (const Table *t, const char *unit)
{
  const CardState *state = card_game_state (t->game);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Appraisal) appraisal = appraisal_new (routes, networks_get ());

  appraisal_read (appraisal, state);
  return plan_choose (appraisal->plan, unit_of (t, unit));
}

static void
test_keeps_to_one_assault (void)
{
  g_autoptr (Table) t = table_new ();
  static const char *const cards[] = { "2S", "AC", "2C", "3S", "3C" };

  add_objective (t, "1105", 1, US);
  add_unit (t, GERMAN, "a", "1703");
  add_unit (t, US, "x", "wing")->first_turn = 2;
  start_with (t, "AS");

  Purpose first = purpose_of (t, "a");

  g_assert_cmpint (first.kind, ==, PURPOSE_ASSAULT);
  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    {
      assert_hint (t, first.goal == 0 ? "Move a to *. It is on its way to take 1101.*"
                                      : "Move a to *. It is on its way to take 1105.*");
      g_assert_true (card_game_apply (t->game, GERMAN, decide ("veteran", t->game, i), NULL, NULL));
      deal (t, cards[i]);
    }
  g_assert_cmpint (purpose_of (t, "a").time, ==, ONE_MOVE);
}

static void
test_sends_a_garrison_ahead_of_a_raider (void)
{
  g_autoptr (Table) t = table_new ();

  set_terrain (t, "1101", 'T');
  add_unit (t, GERMAN, "a", "1501");
  add_unit (t, US, "x", "1103");
  start_with (t, "AH");
  g_assert_cmpint (purpose_of (t, "x").kind, ==, PURPOSE_GARRISON);
  assert_hint (t, "Move x to 1102. It is on its way to guard 1101.*");
}

static void
test_intercepts_a_unit_that_runs_for_the_exit (void)
{
  g_autoptr (Table) t = table_new ();

  g_array_set_size (scenario_cards (t->scenario)->objectives, 0);
  scenario_cards (t->scenario)->victory.exit_points = 1;
  add_unit (t, GERMAN, "a", "1401")->n_steps = 1;
  add_unit (t, GERMAN, "b", "wing")->first_turn = 2;
  add_unit (t, US, "x", "1205");
  start_with (t, "AH");
  g_assert_cmpint (purpose_of (t, "x").kind, ==, PURPOSE_INTERCEPT);
  assert_hint (t, "Move x to *. It is on its way to intercept a.*");
}

static void
test_keeps_a_reserve_while_nothing_is_at_stake (void)
{
  g_autoptr (Table) t = table_new ();

  g_array_set_size (scenario_cards (t->scenario)->objectives, 0);
  scenario_cards (t->scenario)->victory.kill_points = 1;
  set_terrain (t, "1103", 'T');
  add_unit (t, GERMAN, "a", "1903");
  add_unit (t, US, "x", "1103");
  start_with (t, "9H");
  g_assert_cmpint (purpose_of (t, "x").kind, ==, PURPOSE_RESERVE);
  assert_decides (t, "veteran", "pass");
}

/* However badly it stands there, and however good the cover next door. */
static void
test_never_leaves_a_winning_objective_to_an_enemy (void)
{
  g_autoptr (Table) t = table_new ();
  CardUnit *unit = add_unit (t, US, "x", "1101");

  unit->n_steps = 1;
  unit->steps[0] = (Factors){ { 0, 0 } };
  set_terrain (t, "1102", 'T');
  add_unit (t, GERMAN, "a", "1201");
  add_unit (t, GERMAN, "b", "1301");
  start_with (t, "9H");
  assert_decides (t, "veteran", "pass");
  assert_decides (t, "general:100", "pass");
}

typedef struct
{
  gint64 steps;
  gint64 circles;
  gint64 marches;
  gint64 changed; /* marches that ended elsewhere than was planned, with no news on the way */
} Habits;

static void
watch_game (const Scenario *scenario, guint64 seed, Habits *habits)
{
  g_autoptr (Game) game = game_start (scenario, seed, NULL);
  const CardState *state = card_game_state (game);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Veteran) veteran = veteran_new (routes, networks_get ());
  Order last = { action_pass (), HEX_NONE, 0 };
  Rng rng = { seed };

  while (state->phase != PHASE_OVER)
    {
      routes_update (routes, state);

      Order order = veteran_choose (veteran, state, &rng);

      if (last.action.kind == ACTION_MOVE && last.end != last.action.hex && !state->board->fog)
        {
          habits->marches++;
          habits->changed += order.action.unit != last.action.unit || order.end != last.end;
        }
      if (order.action.kind == ACTION_MOVE)
        {
          const Trail *trail = &state->units[order.action.unit].trail;

          habits->steps++;
          habits->circles += trail_find (trail, order.action.hex) < trail->n_quiet;
        }

      g_autoptr (GArray) events = new_events ();

      g_assert_true (card_game_apply (game, state->side, order.action, events, NULL));
      last = order;
      for (guint i = 0; i < events->len; i++)
        if (card_event_at (events, i)->kind == EVENT_SCRIPTED)
          last.end = last.action.hex; /* an event that the step sets off is news */
      if (order.action.kind == ACTION_MOVE &&
          state->board->hexes[order.action.hex].objective != OBJECTIVE_NONE)
        last.end = last.action.hex; /* taking one on the way is news */
    }
}

static void
test_goes_where_it_said_and_not_in_circles (gconstpointer id)
{
  g_autoptr (Scenario) scenario = load_bundled (id, "");
  Habits habits = { 0 };

  for (guint64 seed = 1; habits.steps < 1000; seed++)
    watch_game (scenario, seed, &habits);
  g_assert_cmpint (100 * habits.circles, <, 3 * habits.steps);
  g_assert_cmpint (100 * habits.changed, <=, habits.marches);
}

static void
test_a_trail_is_quiet_until_a_shot (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1603");
  add_unit (t, US, "x", "1303");
  start_with (t, "AS");
  order (t, "a 1503");
  deal (t, "AH");
  shoot (t, "x > a", "KH");
  deal (t, "2S");
  order (t, "a 1502");

  g_autofree char *text = game_to_text (t->game);
  g_autoptr (Game) loaded = game_from_text (t->game, text, NULL);
  const Trail *trail = &card_game_state (loaded)->units[unit_of (t, "a")].trail;

  g_assert_cmpint (trail_find (trail, hex_of (t, "1503")), ==, 0);
  g_assert_cmpint (trail_find (trail, hex_of (t, "1603")), ==, 1);
  g_assert_cmpint (trail_find (trail, hex_of (t, "1502")), ==, TRAIL_LENGTH);
  g_assert_cmpint (trail->n_quiet, ==, 1);
}

static void
test_fog_hides_a_trail (void)
{
  g_autoptr (Table) t = table_new ();

  t->scenario->variants[VARIANT_FOG] = TRUE;
  add_unit (t, GERMAN, "a", "1603");
  add_unit (t, US, "x", "1303");
  start_with (t, "AS");
  order (t, "a 1503");

  g_autoptr (View) ours = game_observe (t->game, GERMAN);
  g_autoptr (View) theirs = game_observe (t->game, US);

  g_assert_cmpint (report_for (t, US, "a").where, ==, WHERE_MAP);
  g_assert_cmpint (card_view_state (ours)->units[unit_of (t, "a")].trail.n, ==, 1);
  g_assert_cmpint (card_view_state (theirs)->units[unit_of (t, "a")].trail.n, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plan/keeps-to-one-assault", test_keeps_to_one_assault);
  g_test_add_func ("/plan/sends-a-garrison-ahead-of-a-raider",
                   test_sends_a_garrison_ahead_of_a_raider);
  g_test_add_func ("/plan/intercepts-a-unit-that-runs-for-the-exit",
                   test_intercepts_a_unit_that_runs_for_the_exit);
  g_test_add_func ("/plan/keeps-a-reserve-while-nothing-is-at-stake",
                   test_keeps_a_reserve_while_nothing_is_at_stake);
  g_test_add_func ("/plan/never-leaves-a-winning-objective-to-an-enemy",
                   test_never_leaves_a_winning_objective_to_an_enemy);
  add_test_for_each_scenario ("/plan/goes-where-it-said-and-not-in-circles",
                              test_goes_where_it_said_and_not_in_circles);
  g_test_add_func ("/plan/a-trail-is-quiet-until-a-shot", test_a_trail_is_quiet_until_a_shot);
  g_test_add_func ("/plan/fog-hides-a-trail", test_fog_hides_a_trail);
  return g_test_run ();
}
