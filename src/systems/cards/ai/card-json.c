#include "systems/cards/ai/card-json.h"

#include "systems/cards/rules/card-view.h"
#include "systems/cards/scenario/card-scenario.h"

void
object_set_unit (JsonObject *object, const char *member, const Scenario *scenario, UnitId unit)
{
  object_set_text (object, member,
                   unit == UNIT_NONE ? NULL
                                     : card_scenario_unit (scenario_cards (scenario), unit)->id);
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

  JsonArray *neighbours = object_add_array (object, "neighbours");
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId next = grid_neighbour (&scenario->grid, hex, direction);
      if (next != HEX_NONE)
        json_array_add_string_element (neighbours, grid_name (&scenario->grid, next).text);
    }
}

static void
describe_factors (JsonObject *object, const Factors *factors)
{
  json_object_set_int_member (object, "anti_armor", factors->against[CLASS_ARMORED]);
  json_object_set_int_member (object, "anti_infantry", factors->against[CLASS_SOFT]);
}

static void
describe_unit (JsonObject *object, const Scenario *scenario, const CardUnit *unit)
{
  json_object_set_string_member (object, "id", unit->id);
  object_set_side (object, "side", scenario, unit->side);
  json_object_set_string_member (object, "name", unit->name);
  json_object_set_int_member (
      object, "entry_turn",
      unit->kind != UNIT_GROUND || unit->start == START_ENTERS ? unit->first_turn : 0);
  if (unit->kind != UNIT_GROUND)
    {
      json_object_set_string_member (object, "kind", unit->kind == UNIT_AIR ? "air" : "artillery");
      describe_factors (object, &unit->steps[0]);
      return;
    }
  json_object_set_boolean_member (object, "armored", unit->unit_class == CLASS_ARMORED);
  json_object_set_boolean_member (object, "free", unit->free);

  JsonArray *steps = object_add_array (object, "steps");
  for (int i = 0; i < unit->n_steps; i++)
    describe_factors (array_add_object (steps), &unit->steps[i]);
}

static void
describe_victory (JsonObject *object, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  json_object_set_int_member (object, "turns", cards->turns);
  object_set_side (object, "attacker", scenario, cards->victory.attacker);
  json_object_set_int_member (object, "target", cards->victory.target);

  JsonArray *objectives = object_add_array (object, "objectives");
  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);
      JsonObject *item = array_add_object (objectives);

      object_set_hex (item, "hex", scenario, objective->hex);
      json_object_set_int_member (item, "points", objective->points);
    }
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
    }

  JsonArray *units = object_add_array (object, "units");
  JsonArray *support = object_add_array (object, "support");
  for (UnitId id = 0; id < (UnitId) scenario_cards (scenario)->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);
      describe_unit (array_add_object (unit->kind == UNIT_GROUND ? units : support), scenario,
                     unit);
    }
  describe_victory (object, scenario);
  json_object_set_object_member (object, "variants", describe_variants (scenario));
  return object;
}

static void
report_unit (JsonObject *object, const View *view, UnitId unit)
{
  static const char *const where_words[] = { "wing",      "map",        "exited",
                                             "destroyed", "remembered", "unknown" };
  const Scenario *scenario = view_scenario (view);
  UnitReport report = card_view_unit (view, unit);

  object_set_unit (object, "id", scenario, unit);
  object_set_side (object, "side", scenario,
                   card_scenario_unit (scenario_cards (scenario), unit)->side);
  if (card_scenario_unit (scenario_cards (scenario), unit)->kind != UNIT_GROUND)
    {
      json_object_set_boolean_member (object, "spent", report.spent);
      return;
    }
  json_object_set_string_member (object, "where", where_words[report.where]);
  object_set_hex (object, "hex", scenario, report.hex);
  json_object_set_int_member (object, "steps", report.steps);
  json_object_set_boolean_member (object, "moved", report.moved);
  json_object_set_boolean_member (object, "fired", report.fired);
  json_object_set_boolean_member (object, "attacked", report.attacked);
  if (report.where == WHERE_REMEMBERED)
    json_object_set_int_member (object, "age", report.age);
}

static void
report_round (JsonObject *object, const View *view)
{
  RoundReport round = card_view_round (view);

  object_set_text (object, "card", round.card != CARD_NONE ? card_name (round.card).text : NULL);
  json_object_set_int_member (object, "points_left", round.points_left);
  json_object_set_boolean_member (object, "joker_live", round.joker_live);

  JsonArray *deck = object_add_array (object, "deck");
  for (Card card = 0; card < N_CARDS; card++)
    if (card_set_has (round.deck, card))
      json_array_add_string_element (deck, card_name (card).text);
}

static void
report_map (JsonObject *object, const View *view)
{
  const Scenario *scenario = view_scenario (view);
  JsonArray *objectives = object_add_array (object, "objectives");
  JsonArray *covered = object_add_array (object, "under_enemy_air_cover");

  for (guint i = 0; i < scenario_cards (scenario)->objectives->len; i++)
    {
      JsonObject *item = array_add_object (objectives);
      object_set_hex (item, "hex", scenario,
                      g_array_index (scenario_cards (scenario)->objectives, Objective, i).hex);
      object_set_side (item, "holder", scenario, card_view_holder (view, (int) i));
    }
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (card_view_cover (view, hex) & ~(1U << view_side (view)))
      json_array_add_string_element (covered, grid_name (&scenario->grid, hex).text);
}

JsonObject *
view_to_json (const View *view)
{
  const Scenario *scenario = view_scenario (view);
  JsonObject *object = json_object_new ();

  object_set_side (object, "side", scenario, view_side (view));
  json_object_set_int_member (object, "turn", view_status (view).turn);
  json_object_set_int_member (object, "score", card_view_score (view).total);
  report_round (object, view);
  report_map (object, view);

  JsonArray *units = object_add_array (object, "units");
  JsonArray *support = object_add_array (object, "support");
  for (UnitId unit = 0; unit < (UnitId) scenario_cards (scenario)->units->len; unit++)
    report_unit (
        array_add_object (card_scenario_unit (scenario_cards (scenario), unit)->kind == UNIT_GROUND
                              ? units
                              : support),
        view, unit);
  return object;
}

JsonObject *
action_to_json (const View *view, CardAction action)
{
  static const char *const kind_words[] = { "pass", "place", "move",  "exit",
                                            "fire", "cover", "raise", "resign" };
  const Scenario *scenario = view_scenario (view);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "action", kind_words[action.kind]);
  if (action.unit != UNIT_NONE)
    object_set_unit (object, "unit", scenario, action.unit);
  if (action.hex != HEX_NONE)
    object_set_hex (object, "to", scenario, action.hex);
  if (action.kind == ACTION_FIRE)
    {
      ShotReport shot = card_view_shot (view, action.unit, action.target);

      object_set_unit (object, "target", scenario, action.target);
      json_object_set_int_member (object, "hits", shot.hits);
      json_object_set_int_member (object, "cards", shot.cards);
    }
  json_object_set_int_member (object, "cost", card_view_cost (view, action));
  return object;
}
