/* info, for a conquest scenario. */
#include <stdio.h>

#include "systems/conquest/cli/conquest-cli.h"

/* Units have the ids that a game will give them: see Unit in systems/conquest/rules/side-state.h.
 */
static void
add_units (JsonArray *array, const Scenario *scenario, gboolean later)
{
  int counts[N_SIDE_STATES] = { 0 };

  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    {
      const Placement *unit = world_unit (scenario_world (scenario), i);

      if ((unit->turn > 0) != later)
        continue;

      JsonObject *object = array_add_object (array);

      if (later)
        json_object_set_int_member (object, "turn", unit->turn);
      else
        object_set_number_as_text (object, "id",
                                   counts[side_state_index (unit->side)]++ * UNIT_ID_STRIDE +
                                       side_state_index (unit->side));
      object_set_side (object, "side", scenario, unit->side);
      json_object_set_string_member (
          object, "type", period_unit (scenario_world (scenario)->period, unit->type)->name);
      object_set_hex (object, "hex", scenario, unit->hex);
      if (unit->name != NULL)
        json_object_set_string_member (object, "name", unit->name);
    }
}

static void
print_json (const Scenario *scenario)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "ruleset", rules_word (scenario->rules));
  json_object_set_string_member (object, "title", scenario->title);
  json_object_set_string_member (object, "period", scenario_world (scenario)->period->name);
  json_object_set_int_member (object, "width", scenario->grid.width);
  json_object_set_int_member (object, "height", scenario->grid.height);
  if (!scenario->grid.wraps)
    json_object_set_boolean_member (object, "flat", TRUE);
  json_object_set_int_member (object, "turns", scenario_world (scenario)->last_turn);
  json_object_set_int_member (object, "conditions", scenario_world (scenario)->conditions->len);

  JsonArray *hexes = object_add_array (object, "hexes");
  JsonArray *sides = object_add_array (object, "sides");

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      JsonObject *item = array_add_object (hexes);

      object_set_hex (item, "name", scenario, hex);
      json_object_set_string_member (item, "terrain", scenario_terrain_at (scenario, hex)->name);
    }
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      JsonObject *item = array_add_object (sides);

      object_set_side (item, "id", scenario, side);
      json_object_set_string_member (item, "name", scenario_side (scenario, side)->name);
    }
  add_units (object_add_array (object, "units"), scenario, FALSE);
  if (world_has_reinforcements (scenario_world (scenario)))
    add_units (object_add_array (object, "reinforcements"), scenario, TRUE);
  print_object (object);
}

static void
print_forces (const Scenario *scenario, SideId side)
{
  const World *world = scenario_world (scenario);
  int counts[MAX_TYPES] = { 0 };

  for (int i = 0; i < (int) world->units->len; i++)
    counts[world_unit (world, i)->type] +=
        world_unit (world, i)->side == side && world_unit (world, i)->turn == 0;
  if (side == SIDE_NONE)
    puts ("\nNeutral");
  else
    printf ("\nSide %s: %s\n", scenario_side (scenario, side)->id,
            scenario_side (scenario, side)->name);
  for (int type = 0; type < world->period->counts[AXIS_UNIT]; type++)
    if (counts[type] > 0)
      printf ("  %5d %s\n", counts[type], period_unit (world->period, type)->name);
  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *unit = world_unit (world, i);

      if (unit->side == side && unit->turn > 0)
        printf ("  turn %d: %s at %s\n", unit->turn, period_unit (world->period, unit->type)->name,
                grid_name (&scenario->grid, unit->hex).text);
    }
}

static void
print_world (const Scenario *scenario, gboolean json)
{
  if (json)
    {
      print_json (scenario);
      return;
    }
  printf ("%s\nPeriod: %s\n", scenario->title, scenario_world (scenario)->period->name);
  print_map (scenario, NULL);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    print_forces (scenario, side);
  print_forces (scenario, SIDE_NONE);
  printf ("\nTurns: %d\nConditions: %u\n", scenario_world (scenario)->last_turn,
          scenario_world (scenario)->conditions->len);
}

const Printer conquest_printer = { print_world, print_report };
