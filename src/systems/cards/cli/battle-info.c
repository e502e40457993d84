/* info and los, for a card scenario. */
#include <stdio.h>

#include "base/sight.h"
#include "systems/cards/cli/card-cli.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/card-scenario.h"

static void
print_abilities (const CardScenario *cards, const CardUnit *unit)
{
  if (unit->move != 1)
    printf ("move %d, ", unit->move);
  if (unit->range != RANGE_USUAL)
    printf ("range %d, ", unit->range);
  if (unit->indirect)
    printf ("indirect, ");
  if (unit->formation != FORMATION_NONE)
    printf ("formation %s, ", card_scenario_formation (cards, unit->formation)->id);
  if (unit->worth > 0)
    printf ("worth %d, ", unit->worth);
}

static void
print_unit (const Scenario *scenario, const CardUnit *unit)
{
  const CardScenario *cards = scenario_cards (scenario);
  g_autoptr (GString) factors = g_string_new (NULL);
  const char *support = unit->kind == UNIT_AIR ? "air" : "artillery";

  for (int i = 0; i < unit->n_steps; i++)
    for (UnitClass target = 0; target < card_scenario_n_classes (cards); target++)
      g_string_append_printf (factors, "%d%c", unit->steps[i].against[target],
                              target + 1 < card_scenario_n_classes (cards) ? '/' : ' ');
  printf ("  %-10s %-9s %-8s %s%s, ", unit->id,
          unit->kind == UNIT_GROUND ? card_scenario_class_id (cards, unit->unit_class) : support,
          factors->str, unit->name, unit->free ? ", free" : "");
  print_abilities (cards, unit);
  if (card_unit_waits (unit))
    puts ("waits for an event");
  else if (unit->kind != UNIT_GROUND || unit->start == START_ENTERS)
    printf ("from turn %d\n", unit->first_turn);
  else if (unit->start == START_AT_HEX && unit->hex != HEX_NONE)
    printf ("starts in %s\n", grid_name (&scenario->grid, unit->hex).text);
  else
    puts ("sets up");
}

static void
print_side (const Scenario *scenario, SideId id)
{
  const CardScenario *cards = scenario_cards (scenario);
  const Side *side = scenario_side (scenario, id);

  printf ("\nSide %s: %s, %s cards, %s\n", side->id, side->name,
          id == cards->black_side ? "black" : "red",
          id == cards->victory.attacker ? "attacks" : "defends");
  for (UnitId unit = 0; unit < (UnitId) cards->units->len; unit++)
    if (card_scenario_unit (cards, unit)->side == id)
      print_unit (scenario, card_scenario_unit (cards, unit));
}

static void
print_victory (const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  printf ("\nTurns: %d\nThe attacker's target: %d\n", cards->turns, cards->victory.target);
  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);
      const Place *place = scenario_place_at (scenario, objective->hex);

      printf ("  %3d for %s%s%s", objective->points,
              grid_name (&scenario->grid, objective->hex).text, place != NULL ? " " : "",
              place != NULL ? place->name : "");
      if (objective->per_turn > 0)
        printf (", and %d a turn", objective->per_turn);
      if (objective->scores_for != FOR_ATTACKER)
        printf (", to %s", objective->scores_for == FOR_BOTH ? "either side" : "the defender");
      puts (objective->supplied ? ", if supplied" : "");
    }
  if (cards->victory.exit_points > 0 && cards->victory.exit_needs != HEX_NONE)
    printf ("  %3d for each exit, if it holds %s\n", cards->victory.exit_points,
            grid_name (&scenario->grid, cards->victory.exit_needs).text);
  else if (cards->victory.exit_points > 0)
    printf ("  %3d for each exit\n", cards->victory.exit_points);
  if (cards->victory.kill_points > 0)
    printf ("  %3d for each enemy destroyed\n", cards->victory.kill_points);
  if (cards->victory.decisive > 0)
    printf ("A margin of %d is decisive\n", cards->victory.decisive);
}

static void
print_events (const CardScenario *cards)
{
  const char *heading = "\nEvents:\n";

  for (int i = 0; i < (int) cards->events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (cards, i);

      if (event->secret)
        continue;
      printf ("%s  %s, when %s:", heading, event->id, trigger_words[event->when]);
      for (guint j = 0; j < event->effects->len; j++)
        printf (" %s", script_effect_words[scripted_event_effect (event, j)->kind]);
      putchar ('\n');
      heading = "";
    }
}

static void
print_terrain (const Scenario *scenario, int type)
{
  const TerrainEffects *effects = &scenario_cards (scenario)->effects[type];

  printf (" cover %d", effects->cover);
  if (effects->range_bonus != 0)
    printf (", range +%d", effects->range_bonus);
  printf ("%s%s", effects->rough ? ", rough" : "", effects->conceals ? ", conceals" : "");
}

static void
print_battle (const Scenario *scenario, gboolean json)
{
  if (json)
    {
      g_autoptr (JsonObject) object = scenario_to_json (scenario);
      print_object (object);
      return;
    }

  printf ("%s\n%s\n", scenario->title, scenario->summary);
  print_map (scenario, print_terrain);
  for (SideId side = 0; side < (SideId) scenario->sides->len; side++)
    print_side (scenario, side);
  print_victory (scenario);
  print_events (scenario_cards (scenario));
}

const Printer card_printer = { print_battle, print_card_event };

static char *mode;

static const GOptionEntry los_options[] = {
  { "mode", 0, 0, G_OPTION_ARG_FILENAME, &mode,
    "standard, either or both (default: the scenario's)", "MODE" },
  G_OPTION_ENTRY_NULL,
};

/* The hexes in the order of their names. */
static HexId
nth_hex (const Grid *grid, int n)
{
  return grid_hex (grid, (Cell){ n / grid->height, n % grid->height });
}

static gboolean
run_los (const Options *options, GError **error)
{
  g_autoptr (Scenario) scenario = options_scenario (options, error);
  g_autofree char *assignment = mode != NULL ? g_strconcat ("los=", mode, NULL) : NULL;

  if (scenario == NULL || (mode != NULL && !options_set_variant (scenario, assignment, error)))
    return FALSE;
  if (scenario->part_type != &card_part)
    return bad_usage (error, "The %s rules have no line of sight.", rules_word (scenario->rules));

  const Grid *grid = &scenario->grid;
  g_autofree guint8 *heights = scenario_sight_heights (scenario);
  for (int i = 0; i < grid_size (grid); i++)
    for (int j = 0; j < grid_size (grid); j++)
      {
        HexId from = nth_hex (grid, i);
        HexId to = nth_hex (grid, j);

        if (from == to)
          continue;

        gboolean clear = sight_blocker (grid, heights, (SightMode) scenario->variants[VARIANT_LOS],
                                        from, to) == HEX_NONE;
        if (options->json)
          printf ("{\"from\":\"%s\",\"to\":\"%s\",\"clear\":%s}\n", grid_name (grid, from).text,
                  grid_name (grid, to).text, clear ? "true" : "false");
        else
          printf ("%s %s %s\n", grid_name (grid, from).text, grid_name (grid, to).text,
                  clear ? "clear" : "blocked");
      }
  return TRUE;
}

const Subcommand los_command = {
  .name = "los",
  .arguments = "SCENARIO",
  .summary = "Print the line of sight between every two hexes",
  .run = run_los,
  .own_options = los_options,
};
