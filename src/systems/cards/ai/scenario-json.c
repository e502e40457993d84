/* A battle's scenario as JSON: see docs/outside-players.md. */
#include "systems/cards/ai/card-json.h"
#include "systems/cards/scenario/card-map.h"

static void
add_closed_to (JsonObject *object, const CardScenario *cards, const gboolean *closed_to)
{
  JsonArray *ids = object_add_array (object, "closed_to");

  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards); unit_class++)
    if (closed_to[unit_class])
      json_array_add_string_element (ids, card_scenario_class_id (cards, unit_class));
}

static void
add_hexes (JsonObject *object, const Scenario *scenario, const GArray *hexes)
{
  JsonArray *names = object_add_array (object, "hexes");

  for (guint i = 0; i < hexes->len; i++)
    json_array_add_string_element (
        names, grid_name (&scenario->grid, g_array_index (hexes, HexId, i)).text);
}

static void
describe_hex (JsonObject *object, const Scenario *scenario, HexId hex)
{
  const TerrainType *terrain = scenario_terrain_at (scenario, hex);
  const TerrainEffects *effects = terrain_effects_at (scenario, hex);

  object_set_hex (object, "name", scenario, hex);
  json_object_set_string_member (object, "terrain", terrain->id);
  json_object_set_boolean_member (object, "rough", effects->rough);
  json_object_set_int_member (object, "cover", effects->cover);
  json_object_set_int_member (object, "range_bonus", effects->range_bonus);
  json_object_set_boolean_member (object, "conceals", effects->conceals);
  json_object_set_int_member (object, "level", scenario_level_at (scenario, hex));
  add_closed_to (object, scenario_cards (scenario), effects->closed_to);

  JsonArray *costs = object_add_array (object, "cost");
  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (scenario_cards (scenario));
       unit_class++)
    json_array_add_int_element (costs, 1 + effects->extra_cost[unit_class]);

  JsonArray *neighbours = object_add_array (object, "neighbours");
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId next = grid_neighbour (&scenario->grid, hex, direction);
      if (next != HEX_NONE)
        json_array_add_string_element (neighbours, grid_name (&scenario->grid, next).text);
    }
}

static void
describe_edge (JsonObject *object, const Scenario *scenario, HexId hex, Direction direction)
{
  const EdgeType *type = scenario_edge_type_at (scenario, hex, direction);

  object_set_hex (object, "from", scenario, hex);
  object_set_hex (object, "to", scenario, grid_neighbour (&scenario->grid, hex, direction));
  json_object_set_string_member (object, "type", type->id);
  json_object_set_int_member (object, "cost", type->cost);
  json_object_set_int_member (object, "cover", type->cover);
  add_closed_to (object, scenario_cards (scenario), type->closed_to);
}

static void
describe_ground (JsonObject *object, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  JsonArray *edges = object_add_array (object, "edges");
  JsonArray *roads = object_add_array (object, "roads");
  JsonArray *areas = object_add_array (object, "areas");

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    for (Direction direction = 0; direction < N_DIRECTIONS / 2; direction++)
      if (scenario_edge_at (scenario, hex, direction) != EDGE_NONE)
        describe_edge (array_add_object (edges), scenario, hex, direction);
  for (int i = 0; i < (int) scenario->roads->len; i++)
    {
      const Road *road = scenario_road (scenario, i);
      JsonObject *item = array_add_object (roads);

      object_set_text (item, "id", road->traits.id[0] != '\0' ? road->traits.id : NULL);
      json_object_set_boolean_member (item, "bridges", road->traits.bridges);
      add_hexes (item, scenario, road->hexes);
    }
  for (int i = 0; i < (int) cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (cards, i);
      JsonObject *item = array_add_object (areas);

      json_object_set_string_member (item, "id", area->id);
      json_object_set_string_member (item, "kind", area_kind_words[area->kind]);
      object_set_side (item, "side", scenario, area->kind != AREA_TRIGGER ? area->side : SIDE_NONE);
      add_hexes (item, scenario, area->hexes);
    }
}

static void
describe_factors (JsonObject *object, const CardScenario *cards, const Factors *factors)
{
  int n_classes = card_scenario_n_classes (cards);

  json_object_set_int_member (object, "anti_armor", factors->against[0]);
  json_object_set_int_member (object, "anti_infantry", factors->against[n_classes - 1]);

  JsonArray *all = object_add_array (object, "factors");
  for (UnitClass target = 0; target < n_classes; target++)
    json_array_add_int_element (all, factors->against[target]);
}

static void
describe_abilities (JsonObject *object, const CardScenario *cards, const CardUnit *unit)
{
  json_object_set_string_member (object, "class", card_scenario_class_id (cards, unit->unit_class));
  json_object_set_int_member (object, "move", unit->move);
  json_object_set_int_member (object, "range",
                              unit->range != RANGE_USUAL ? unit->range : cards->range);
  json_object_set_boolean_member (object, "melee", unit->range == 1);
  json_object_set_boolean_member (object, "indirect", unit->indirect);
  object_set_text (object, "formation",
                   unit->formation != FORMATION_NONE
                       ? card_scenario_formation (cards, unit->formation)->id
                       : NULL);
  json_object_set_int_member (object, "worth", unit->worth);
  json_object_set_int_member (object, "holds", unit->holds);
  json_object_set_boolean_member (object, "waits", card_unit_waits (unit));
}

static int
entry_turn (const CardScenario *cards, const CardUnit *unit)
{
  if (card_unit_waits (unit))
    return cards->turns + 1;
  return unit->kind != UNIT_GROUND || unit->start == START_ENTERS ? unit->first_turn : 0;
}

static void
describe_unit (JsonObject *object, const Scenario *scenario, const CardUnit *unit)
{
  json_object_set_string_member (object, "id", unit->id);
  object_set_side (object, "side", scenario, unit->side);
  json_object_set_string_member (object, "name", unit->name);
  json_object_set_int_member (object, "entry_turn", entry_turn (scenario_cards (scenario), unit));
  if (unit->kind != UNIT_GROUND)
    {
      json_object_set_string_member (object, "kind", unit->kind == UNIT_AIR ? "air" : "artillery");
      describe_factors (object, scenario_cards (scenario), &unit->steps[0]);
      json_object_set_boolean_member (object, "waits", card_unit_waits (unit));
      return;
    }
  json_object_set_boolean_member (object, "armored", unit->unit_class == CLASS_ARMORED);
  json_object_set_boolean_member (object, "free", unit->free);

  JsonArray *steps = object_add_array (object, "steps");
  for (int i = 0; i < unit->n_steps; i++)
    describe_factors (array_add_object (steps), scenario_cards (scenario), &unit->steps[i]);
  describe_abilities (object, scenario_cards (scenario), unit);
}

static void
describe_victory (JsonObject *object, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  json_object_set_int_member (object, "turns", cards->turns);
  object_set_side (object, "attacker", scenario, cards->victory.attacker);
  json_object_set_int_member (object, "target", cards->victory.target);
  json_object_set_int_member (object, "decisive", cards->victory.decisive);
  json_object_set_int_member (object, "exit_points", cards->victory.exit_points);
  object_set_hex (object, "exit_needs", scenario, cards->victory.exit_needs);
  json_object_set_int_member (object, "kill_points", cards->victory.kill_points);

  JsonArray *objectives = object_add_array (object, "objectives");
  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);
      JsonObject *item = array_add_object (objectives);

      object_set_hex (item, "hex", scenario, objective->hex);
      json_object_set_int_member (item, "points", objective->points);
      json_object_set_int_member (item, "per_turn", objective->per_turn);
      json_object_set_boolean_member (item, "supplied", objective->supplied);

      JsonArray *sides = object_add_array (item, "for");
      for (SideId side = 0; side < CARD_SIDES; side++)
        if (objective_scores_for (objective, &cards->victory, side))
          json_array_add_string_element (sides, scenario_side (scenario, side)->id);
    }
}

static void
describe_command (JsonObject *object, const CardScenario *cards)
{
  JsonArray *classes = object_add_array (object, "classes");
  JsonArray *formations = object_add_array (object, "formations");

  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards); unit_class++)
    json_array_add_string_element (classes, card_scenario_class_id (cards, unit_class));
  for (int i = 0; i < (int) cards->formations->len; i++)
    {
      const Formation *formation = card_scenario_formation (cards, i);
      JsonObject *item = array_add_object (formations);

      json_object_set_string_member (item, "id", formation->id);
      json_object_set_string_member (item, "name", formation->name);
      json_object_set_string_member (item, "leader", formation->leader);
      json_object_set_int_member (item, "command", formation->command);
    }
}

static void
describe_effect (JsonObject *object, const Scenario *scenario, const ScriptEffect *effect)
{
  json_object_set_string_member (object, "effect", script_effect_words[effect->kind]);
  if (effect->kind == SCRIPT_RELEASE || effect->kind == SCRIPT_WITHDRAW)
    {
      JsonArray *units = object_add_array (object, "units");

      for (guint i = 0; i < effect->units->len; i++)
        json_array_add_string_element (units, effect->units->pdata[i]);
    }
  else if (effect->kind == SCRIPT_CUT)
    {
      json_object_set_string_member (object, "road", effect->text);
      object_set_hex (object, "from", scenario, effect->hex);
      object_set_hex (object, "to", scenario, effect->next_hex);
    }
  else if (effect->kind == SCRIPT_WEATHER)
    {
      json_object_set_string_member (object, "name", effect->text);
      json_object_set_int_member (object, "turns", effect->turns);
      json_object_set_int_member (object, "range", effect->range);
      json_object_set_boolean_member (object, "grounds_air", effect->grounds_air);
    }
  else
    object_set_side (object, effect->kind == SCRIPT_END ? "winner" : "side", scenario,
                     effect->side);
  if (effect->kind == SCRIPT_AWARD)
    json_object_set_int_member (object, "points", effect->points);
}

static void
describe_event (JsonObject *object, const Scenario *scenario, const ScriptedEvent *event)
{
  JsonArray *effects = object_add_array (object, "effects");

  json_object_set_string_member (object, "id", event->id);
  json_object_set_string_member (object, "when", trigger_words[event->when]);
  if (event->when != WHEN_TURN && event->when != WHEN_DESTROYED)
    object_set_side (object, "side", scenario, event->side);
  if (event->when == WHEN_TAKES)
    object_set_hex (object, "hex", scenario, event->hex);
  else if (event->when == WHEN_LOSSES)
    json_object_set_int_member (object, "steps", event->steps);
  else if (event->when != WHEN_TURN)
    json_object_set_string_member (object, event->when == WHEN_ENTERS ? "area" : "unit",
                                   event->subject);
  json_object_set_int_member (object, "from", event->from);
  json_object_set_int_member (object, "until",
                              event->until != SCRIPT_TO_THE_END ? event->until
                                                                : scenario_cards (scenario)->turns);
  json_object_set_int_member (object, "chance", event->chance);
  for (guint i = 0; i < event->effects->len; i++)
    if (scripted_event_effect (event, i)->kind != SCRIPT_MESSAGE)
      describe_effect (array_add_object (effects), scenario, scripted_event_effect (event, i));
}

static void
describe_rules (JsonObject *object, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  JsonArray *events = object_add_array (object, "events");

  json_object_set_int_member (object, "range", cards->range);
  json_object_set_int_member (object, "climb", cards->climb);
  json_object_set_int_member (object, "uphill_cover", cards->uphill_cover);
  for (int i = 0; i < (int) cards->events->len; i++)
    if (!card_scenario_event (cards, i)->secret)
      describe_event (array_add_object (events), scenario, card_scenario_event (cards, i));
}

static JsonObject *
describe_variants (const Scenario *scenario)
{
  JsonObject *object = json_object_new ();

  for (const VariantInfo *const *info = card_variants; *info != NULL; info++)
    json_object_set_string_member (object, (*info)->key, variant_word (*info, scenario->variants));
  return object;
}

JsonObject *
scenario_to_json (const Scenario *scenario)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "ruleset", rules_word (scenario->rules));
  json_object_set_string_member (object, "title", scenario->title);
  json_object_set_int_member (object, "width", scenario->grid.width);
  json_object_set_int_member (object, "height", scenario->grid.height);

  JsonArray *hexes = object_add_array (object, "hexes");
  for (int x = 0; x < scenario->grid.width; x++)
    for (int y = 0; y < scenario->grid.height; y++)
      describe_hex (array_add_object (hexes), scenario, grid_hex (&scenario->grid, (Cell){ x, y }));

  JsonArray *sides = object_add_array (object, "sides");
  for (SideId side = 0; side < (SideId) scenario->sides->len; side++)
    {
      JsonObject *item = array_add_object (sides);
      object_set_side (item, "id", scenario, side);
      json_object_set_string_member (item, "name", scenario_side (scenario, side)->name);
      json_object_set_int_member (item, "points", scenario_cards (scenario)->side_points[side]);
    }

  JsonArray *units = object_add_array (object, "units");
  JsonArray *support = object_add_array (object, "support");
  for (UnitId id = 0; id < (UnitId) scenario_cards (scenario)->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);
      describe_unit (array_add_object (unit->kind == UNIT_GROUND ? units : support), scenario,
                     unit);
    }
  describe_ground (object, scenario);
  describe_command (object, scenario_cards (scenario));
  describe_victory (object, scenario);
  describe_rules (object, scenario);
  json_object_set_object_member (object, "variants", describe_variants (scenario));
  return object;
}
