/* Mutual Support deployment. */
#include "ai/play.h"
#include "systems/cards/ai/deploy.h"

#define STRIP 32
#define FORCE 12

/* Twelve Germans with no objective, who set up or enter on a strip three hexes deep. */
static Table *
strip (const char *start)
{
  Table *t = table_new ();
  Scenario *scenario = t->scenario;

  set_map (t, STRIP, 12);
  g_array_set_size (scenario_cards (scenario)->objectives, 0);
  scenario_cards (scenario)->victory.kill_points = 1;
  for (guint i = 0; i < scenario_cards (scenario)->areas->len; i++)
    {
      Area *area = &g_array_index (scenario_cards (scenario)->areas, Area, i);

      g_array_set_size (area->hexes, 0);
      for (HexId hex = 0; area->side == GERMAN && hex < 3 * STRIP; hex++)
        area_set (area, hex, area->kind != AREA_EXIT);
    }
  for (int i = 0; i < FORCE; i++)
    {
      g_autofree char *id = g_strdup_printf ("g%d", i);
      add_unit (t, GERMAN, id, start);
    }
  add_unit (t, US, "x", "2612");
  return t;
}

static int
set_up_width (const char *player, guint64 seed)
{
  g_autoptr (Table) t = strip ("set-up");
  int west = STRIP;
  int east = 0;

  start_game (t);
  for (int i = 0; i < FORCE; i++)
    {
      CardAction action = decide (player, t->game, rng_derive (seed, i));

      g_assert_true (card_game_apply (t->game, GERMAN, action, NULL, NULL));
      west = MIN (west, action.hex % STRIP);
      east = MAX (east, action.hex % STRIP);
    }
  return east - west + 1;
}

static void
test_twelve_units_land_at_most_ten_hexes_wide (void)
{
  const int seeds = 20;
  int independent = 0;

  for (int seed = 0; seed < seeds; seed++)
    {
      g_assert_cmpint (set_up_width ("veteran", seed), <=, 10);
      independent += set_up_width ("loner", seed);
    }
  g_assert_cmpint (independent / seeds, >=, 24);
}

static void
test_orders_the_hexes_and_removes_none (void)
{
  g_autoptr (Table) t = strip ("wing");
  Rng rng = { 1 };

  start_with (t, "9S");
  order (t, "g0 1502");

  g_autoptr (View) view = game_observe (t->game, GERMAN);
  g_autoptr (GArray) legal = list_choices (view, unit_of (t, "g1"));
  g_autoptr (GArray) ordered = g_array_copy (legal);
  CardAction *actions = &g_array_index (ordered, CardAction, 0);
  g_assert_cmpint (
      deploy_order (DEPLOY_TOGETHER, card_view_state (view), actions, (int) ordered->len, &rng), ==,
      20);
  for (guint i = 0; i < legal->len; i++)
    g_assert_true (has_choice (ordered, g_array_index (legal, CardAction, i)));

  /* The stack and the ring at two hexes come first, and the crowded ring only then. */
  for (int i = 0, rank = 0; i < (int) ordered->len; i++)
    {
      int distance = grid_distance (&t->scenario->grid, actions[i].hex, hex_of (t, "1502"));

      g_assert_cmpint (distance == 2 ? 0 : distance, >=, rank);
      rank = distance == 2 ? 0 : distance;
    }
  g_assert_cmpint (deploy_order (DEPLOY_TOGETHER, card_view_state (view), actions, 30, &rng), ==,
                   10);
  g_assert_cmpint (deploy_order (DEPLOY_TOGETHER, card_view_state (view), actions, 9, &rng), ==, 5);
  g_assert_cmpint (deploy_order (DEPLOY_TOGETHER, card_view_state (view), actions, 3, &rng), ==, 3);
}

static void
test_a_unit_enters_near_its_friends (void)
{
  g_autoptr (Table) t = strip ("wing");

  start_with (t, "9S");
  order (t, "g0 1202");
  for (guint64 seed = 0; seed < 10; seed++)
    {
      CardAction action = decide ("veteran", t->game, seed);

      g_assert_cmpint (action.kind, ==, ACTION_MOVE);
      g_assert_cmpint (grid_distance (&t->scenario->grid, action.hex, hex_of (t, "1202")), <=, 5);
    }
}

static void
test_a_defender_forms_a_group_for_each_objective (void)
{
  g_autoptr (Table) t = table_new ();

  add_objective (t, "1405", 1, US);
  add_unit (t, GERMAN, "a", "wing");
  add_unit (t, US, "w", "set-up");
  add_unit (t, US, "x", "set-up");
  add_unit (t, US, "y", "set-up");
  add_unit (t, US, "z", "set-up");
  start_game (t);

  int near_first = 0;
  int on_objectives = 0;
  for (int i = 0; i < 4; i++)
    {
      CardAction action = decide ("veteran", t->game, i);

      on_objectives +=
          card_scenario_objective_at (scenario_cards (t->scenario), action.hex) != NULL &&
          state_friends (card_game_state (t->game), US, action.hex) == 0;
      near_first += grid_distance (&t->scenario->grid, action.hex, hex_of (t, "1101")) <= 2;
      g_assert_true (card_game_apply (t->game, US, action, NULL, NULL));
    }
  g_assert_cmpint (on_objectives, ==, 2);
  g_assert_cmpint (near_first, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deploy/twelve-units-land-at-most-ten-hexes-wide",
                   test_twelve_units_land_at_most_ten_hexes_wide);
  g_test_add_func ("/deploy/orders-the-hexes-and-removes-none",
                   test_orders_the_hexes_and_removes_none);
  g_test_add_func ("/deploy/a-unit-enters-near-its-friends", test_a_unit_enters_near_its_friends);
  g_test_add_func ("/deploy/a-defender-forms-a-group-for-each-objective",
                   test_a_defender_forms_a_group_for_each_objective);
  return g_test_run ();
}
