#include "systems/cards/ai/card-json.h"

#include "systems/cards/rules/action-xml.h"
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
report_orders (JsonObject *object, const UnitReport *report)
{
  json_object_set_boolean_member (object, "waits", report->waits);
  json_object_set_boolean_member (object, "withdrawn", report->withdrawn);
}

static void
report_unit (JsonObject *object, const View *view, UnitId unit)
{
  const Scenario *scenario = view_scenario (view);
  UnitReport report = card_view_unit (view, unit);

  object_set_unit (object, "id", scenario, unit);
  object_set_side (object, "side", scenario,
                   card_scenario_unit (scenario_cards (scenario), unit)->side);
  if (card_scenario_unit (scenario_cards (scenario), unit)->kind != UNIT_GROUND)
    {
      json_object_set_boolean_member (object, "spent", report.spent);
      report_orders (object, &report);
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
  json_object_set_int_member (object, "move_left", report.move_left);
  report_orders (object, &report);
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
      json_object_set_boolean_member (item, "scores", card_view_objective_scores (view, (int) i));
    }
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (card_view_cover (view, hex) & ~(1U << view_side (view)))
      json_array_add_string_element (covered, grid_name (&scenario->grid, hex).text);
}

static void
report_events (JsonObject *object, const View *view)
{
  static const char *const fate_words[] = { "open", "happened", "failed" };
  const Scenario *scenario = view_scenario (view);
  JsonObject *fates = json_object_new ();
  JsonArray *cuts = object_add_array (object, "cuts");
  WeatherReport weather = card_view_weather (view);
  HexId from = HEX_NONE;
  HexId to = HEX_NONE;

  for (int i = 0; i < (int) scenario_cards (scenario)->events->len; i++)
    json_object_set_string_member (fates, card_scenario_event (scenario_cards (scenario), i)->id,
                                   fate_words[card_view_fate (view, i)]);
  json_object_set_object_member (object, "events", fates);
  for (int i = 0; card_view_cut (view, i, &from, &to); i++)
    {
      JsonObject *item = array_add_object (cuts);

      object_set_hex (item, "from", scenario, from);
      object_set_hex (item, "to", scenario, to);
    }
  if (weather.name == NULL)
    return;

  JsonObject *item = json_object_new ();

  json_object_set_string_member (item, "name", weather.name);
  json_object_set_int_member (item, "until", weather.last_turn);
  json_object_set_int_member (item, "range", weather.range);
  json_object_set_boolean_member (item, "grounds_air", weather.grounds_air);
  json_object_set_object_member (object, "weather", item);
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
  report_events (object, view);

  JsonObject *points = json_object_new ();
  for (SideId side = 0; side < CARD_SIDES; side++)
    json_object_set_int_member (points, scenario_side (scenario, side)->id,
                                card_view_score (view).of[side].total);
  json_object_set_object_member (object, "points", points);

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
  const Scenario *scenario = view_scenario (view);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "action", action_kind_words[action.kind]);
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
