/* Whole wars that one side fights with lasting orders alone, as a player with few clicks would. */
#include "conquest/war.h"
#include "systems/conquest/rules/crossing.h"

static int
count_type (const SideState *side_state, int type)
{
  int count = 0;

  UNIT_FOREACH (id, side_state)
    count += side_state_get (side_state, id)->type == type ||
             side_state_get (side_state, id)->product == type;
  return count;
}

static void
choose_product (Lab *lab, const ConquestView *view, const Unit *town)
{
  int troop = view->side_state->tables->period->first_product;
  int ferry = type_best_ferry (view->side_state->tables, troop);
  g_autoptr (GArray) choices = conquest_view_build_choices (view, town);
  Command command = command_build (town->id, troop);
  Command then_ask = command_make (COMMAND_QUEUE, town->id);

  for (guint i = 0; i < choices->len; i++)
    if (g_array_index (choices, BuildChoice, i).type == ferry &&
        !g_array_index (choices, BuildChoice, i).landlocked &&
        4 * count_type (view->side_state, ferry) + 3 < count_type (view->side_state, troop))
      command.type = ferry;
  lab_do (lab, command);
  lab_do (lab, then_ask);
}

static HexId
nearest_prize (const SideState *side_state, const Unit *unit)
{
  const Grid *grid = &side_state->tables->grid;
  HexId best = HEX_NONE;

  for (guint i = 0; i < side_state->seen_units->len; i++)
    {
      const SeenUnit *other = &g_array_index (side_state->seen_units, SeenUnit, i);

      if (side_state->tables->period->capture[other->type][unit->type] > 0 &&
          (best == HEX_NONE || grid_distance (grid, unit->hex, other->sighting.hex) <
                                   grid_distance (grid, unit->hex, best)))
        best = other->sighting.hex;
    }
  return best;
}

static void
play_phase (Lab *lab)
{
  g_autoptr (GHashTable) passed = g_hash_table_new (NULL, NULL);

  while (lab->game->public_state.side == 0)
    {
      const ConquestView *view = lab_view (lab, 0);
      const Unit *unit = conquest_view_next_unit (view, HEX_NONE, passed);

      if (unit == NULL)
        {
          lab_play (lab, "E");
          return;
        }

      HexId prize = nearest_prize (view->side_state, unit);

      g_hash_table_add (passed, GINT_TO_POINTER (unit->id));
      if (conquest_view_needs_product (view, unit))
        choose_product (lab, view, unit);
      else
        lab_do (lab, command_order (unit->id, prize != HEX_NONE ? ORDER_ATTACK : ORDER_SENTRY,
                                    prize, UNIT_NONE));
    }
}

static int
count_landings (const Lab *lab)
{
  int count = 0;

  for (guint i = 0; i < lab->reports->len; i++)
    {
      const Report *report = &g_array_index (lab->reports, Report, i);

      count += report->kind == REPORT_MOVE && report->who.side == 0 &&
               report->whom.id == UNIT_NONE &&
               !world_tables_is_open (lab->game->tables, lab->game->terrain[report->from],
                                      report->who.type) &&
               type_best_ferry (lab->game->tables, report->who.type) != TYPE_NONE;
    }
  return count;
}

/* The enemy never moves, so the war ends only once each of its towns has been reached and taken. */
static void
test_conquers (gconstpointer period)
{
  int landings = 0;

  for (guint64 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (Lab) generated = war_bundled (period, (WorldPlan){ 40, 24, 2, seed, FALSE });
      Scenario *scenario = scenario_copy (generated->scenario);

      scenario->variants[VARIANT_FOG] = FALSE;

      g_autoptr (Lab) lab = lab_start (scenario, seed);

      while (lab->game->public_state.side != SIDE_NONE && lab->game->public_state.turn < 300)
        if (lab->game->public_state.side == 0)
          play_phase (lab);
        else
          lab_play (lab, "E");
      g_assert_cmpint (lab->game->public_state.winner, ==, 0);
      conquest_free (assert_reloads (lab->game));
      landings += count_landings (lab);
    }
  g_assert_cmpint (landings, >, 0);
}

static void
give_random_orders (Lab *lab, Rng *rng)
{
  SideId side = lab->game->public_state.side;

  for (UnitId id = side_state_after (conquest_side_state (lab->game, side), UNIT_NONE);
       id != UNIT_NONE && lab->game->public_state.side == side;
       id = side_state_after (conquest_side_state (lab->game, side), id))
    {
      Command command = command_order (id, ORDER_VOYAGE + rng_below (rng, N_ORDERS - ORDER_VOYAGE),
                                       rng_below (rng, lab->game->tables->size), UNIT_NONE);

      if (rng_below (rng, 10) == 0)
        command.kind = rng_below (rng, 2) == 0 ? COMMAND_RALLY : COMMAND_STANDING;
      command.type = rng_below (rng, lab->game->tables->n_types);
      if (conquest_get (lab->game, id)->order.kind == ORDER_NONE || rng_below (rng, 20) == 0)
        lab_try (lab, command);
    }
}

/* Under fog, with the forces that the computer has raised by then. */
static void
test_random_orders (gconstpointer period)
{
  for (guint64 seed = 1; seed <= (g_test_thorough () ? 40 : 1); seed++)
    {
      g_autoptr (Lab) lab = war_bundled (period, (WorldPlan){ 40, 24, 3, seed, FALSE });
      Rng rng = { seed };

      war_play (lab, 40, 0);
      while (lab->game->public_state.side != SIDE_NONE && lab->game->public_state.turn < 70)
        {
          give_random_orders (lab, &rng);
          lab_try (lab, command_make (COMMAND_END_TURN, UNIT_NONE));
          assert_sound (lab->game);
        }
      conquest_free (assert_reloads (lab->game));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/campaigning/standard", "standard", test_conquers);
  g_test_add_data_func ("/campaigning/ancient", "ancient", test_conquers);
  g_test_add_data_func ("/campaigning/sea-and-air", "sea-and-air", test_conquers);
  g_test_add_data_func ("/campaigning/random-orders/standard", "standard", test_random_orders);
  g_test_add_data_func ("/campaigning/random-orders/ancient", "ancient", test_random_orders);
  g_test_add_data_func ("/campaigning/random-orders/sea-and-air", "sea-and-air",
                        test_random_orders);
  return g_test_run ();
}
