/* Reads the card rules' part of a scenario: areas, units, turns, victory and numbers. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/hex-list.h"
#include "core/scenario/text.h"
#include "systems/cards/scenario/card-xml.h"

const char *const support_words[] = { "artillery", "air", NULL };
const char *const start_attributes
    [] = { [START_AT_HEX] = "at", [START_SET_UP] = "set-up", [START_ENTERS] = "entry" };

static void
read_area (Scenario *scenario, xmlNode *element)
{
  Area area = { .line = xml_line (element), .id = xml_id (element, "id") };

  area.kind = xml_word (element, "kind", area_kind_words, XML_REQUIRED);
  area.side = scenario_read_side (scenario, element, "side");
  area.hexes = hex_list_read (element, &scenario->grid);
  scenario_read_check_id (
      element, area.id, card_scenario_find_area (scenario_cards (scenario), area.id) != AREA_NONE);
  area.ordinal = (int) scenario_cards (scenario)->areas->len + 1;
  g_array_append_val (scenario_cards (scenario)->areas, area);
}

static Factors
read_factors (xmlNode *element)
{
  Factors factors;

  factors.against[CLASS_ARMORED] =
      xml_int (element, "anti-armor", 0, CARD_MAX_FACTOR, XML_REQUIRED);
  factors.against[CLASS_SOFT] =
      xml_int (element, "anti-infantry", 0, CARD_MAX_FACTOR, XML_REQUIRED);
  return factors;
}

static CardUnit
read_identity (const Scenario *scenario, xmlNode *element, UnitKind kind)
{
  CardUnit unit = card_unit_default (kind);

  unit.line = xml_line (element);
  unit.id = xml_id (element, "id");
  unit.side = scenario_read_side (scenario, element, "side");
  unit.name = xml_name (element, "name", NULL);
  unit.label = xml_name (element, "label", unit.id);
  unit.symbol = xml_word (element, "symbol", symbol_words, (int) unit.symbol);
  unit.first_turn = xml_int (element, "turn", 1, CARD_MAX_TURNS, 1);
  scenario_read_check_id (
      element, unit.id, card_scenario_find_unit (scenario_cards (scenario), unit.id) != UNIT_NONE);
  return unit;
}

/* An empty name is an area that the designer has yet to choose. */
static int
read_area_name (const CardScenario *cards, xmlNode *element, const char *attribute)
{
  g_autofree char *id = xml_string (element, attribute, "");

  if (id[0] == '\0')
    return AREA_NONE;

  int area = card_scenario_find_area (cards, id);
  if (area == AREA_NONE)
    xml_complain (element, _ ("There is no area “%s”"), id);
  return area;
}

static HexId
read_fixed_hex (const Scenario *scenario, xmlNode *element, const char *attribute)
{
  g_autofree char *text = xml_string (element, attribute, "");

  return g_str_equal (text, HIDDEN_HEX_WORD) ? HEX_NONE
                                             : xml_hex (element, attribute, &scenario->grid, TRUE);
}

static void
read_start (const Scenario *scenario, xmlNode *element, CardUnit *unit)
{
  int given = 0;

  for (StartKind start = START_AT_HEX; start <= START_ENTERS; start++)
    {
      if (!xml_has (element, start_attributes[start]))
        continue;
      given++;
      unit->start = start;
      if (start == START_AT_HEX)
        unit->hex = read_fixed_hex (scenario, element, start_attributes[start]);
      else
        unit->area = read_area_name (scenario_cards (scenario), element, start_attributes[start]);
    }
  if (given != 1)
    xml_complain (element, _ ("A unit needs exactly one of “at”, “set-up” and “entry”"));
}

static int
read_domain (const Scenario *scenario, const xmlNode *element, const char *id)
{
  int domain = scenario_find_domain (scenario, id);

  if (domain < 0)
    xml_complain (element, _ ("There is no domain “%s”"), id);
  return domain;
}

/* "land air:4": each domain that it sees, as far as it fires or to the given range. */
static void
read_sees (const Scenario *scenario, xmlNode *element, CardUnit *unit)
{
  g_autofree char *text = xml_string (element, "sees", "");
  g_auto (GStrv) words = text_split_at (text, LIST_SEPARATORS);

  for (guint domain = 0; domain < scenario->domains->len; domain++)
    unit->sees[domain] = SEES_NOT;
  for (int i = 0; words[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (words[i], ":", 2);
      int domain = read_domain (scenario, element, parts[0]);
      gint64 range = SEES_AS_IT_FIRES;

      if (parts[1] != NULL &&
          !g_ascii_string_to_signed (parts[1], 10, 0, CARD_MAX_FACTOR, &range, NULL))
        xml_complain (element, _ ("The range in “%s” must be a whole number from 0 to %d"),
                      words[i], CARD_MAX_FACTOR);
      if (domain >= 0)
        unit->sees[domain] = (int) range;
    }
}

static void
read_senses (const Scenario *scenario, xmlNode *element, CardUnit *unit)
{
  g_autofree char *is = xml_string (element, "is", "");
  g_auto (GStrv) domains = text_split_at (is, LIST_SEPARATORS);

  unit->spots = xml_int (element, "spots", 0, CARD_MAX_FACTOR, unit->spots);
  if (xml_has (element, "is"))
    unit->is = 0;
  for (int i = 0; domains[i] != NULL; i++)
    {
      int domain = read_domain (scenario, element, domains[i]);

      if (domain >= 0)
        unit->is |= 1 << domain;
    }
  if (xml_has (element, "sees"))
    read_sees (scenario, element, unit);
}

static void
read_unit (Scenario *scenario, xmlNode *element)
{
  CardUnit unit = read_identity (scenario, element, UNIT_GROUND);

  unit.unit_class = xml_word (element, "class", unit_class_words, XML_REQUIRED);
  unit.free = xml_flag (element, "free");
  read_start (scenario, element, &unit);
  read_senses (scenario, element, &unit);
  unit.n_steps = 0;
  XML_FOREACH (step, element, "step")
    if (scenario_read_has_room (step, unit.n_steps, CARD_MAX_STEPS))
      unit.steps[unit.n_steps++] = read_factors (step);
  if (unit.n_steps == 0)
    xml_complain (element, _ ("A unit needs at least one <step>"));
  unit.ordinal = (int) scenario_cards (scenario)->units->len + 1;
  card_scenario_add_unit (scenario_cards (scenario), &unit);
}

static void
read_units (Scenario *scenario, xmlNode *parent)
{
  guint supports = 0;

  XML_FOREACH (element, parent, "unit")
    if (scenario_read_has_room (element, scenario_cards (scenario)->units->len, CARD_MAX_UNITS))
      read_unit (scenario, element);

  XML_FOREACH (element, parent, "support")
    {
      if (!scenario_read_has_room (element, supports++, CARD_MAX_SUPPORT))
        continue;

      UnitKind kind = UNIT_ARTILLERY + xml_word (element, "kind", support_words, XML_REQUIRED);
      CardUnit support = read_identity (scenario, element, kind);

      support.ordinal = (int) supports;
      support.steps[0] = read_factors (element);
      card_scenario_add_unit (scenario_cards (scenario), &support);
    }
}

static void
read_turns (CardScenario *cards, xmlNode *parent)
{
  cards->turns = xml_int (parent, "count", 1, CARD_MAX_TURNS, XML_REQUIRED);
  XML_FOREACH (element, parent, "turn")
    if (scenario_read_has_room (element, cards->turn_names->len, CARD_MAX_TURNS))
      g_ptr_array_add (cards->turn_names, xml_name_text (element));
}

static void
read_objective (Scenario *scenario, xmlNode *element)
{
  Objective objective = { .line = xml_line (element) };

  objective.hex = xml_hex (element, "hex", &scenario->grid, TRUE);
  objective.points = xml_int (element, "points", 0, CARD_MAX_POINTS, XML_REQUIRED);
  objective.owner = scenario_read_side (scenario, element, "owner");
  if (objective.hex != HEX_NONE &&
      card_scenario_objective_at (scenario_cards (scenario), objective.hex) != NULL)
    xml_complain (element, _ ("%s is already an objective"),
                  grid_name (&scenario->grid, objective.hex).text);
  objective.ordinal = (int) scenario_cards (scenario)->objectives->len + 1;
  g_array_append_val (scenario_cards (scenario)->objectives, objective);
}

static void
read_victory (Scenario *scenario, xmlNode *parent)
{
  Victory *victory = &scenario_cards (scenario)->victory;

  victory->line = xml_line (parent);
  victory->attacker = scenario_read_side (scenario, parent, "attacker");
  victory->target = xml_int (parent, "target", 0, CARD_MAX_POINTS, XML_REQUIRED);
  victory->exit_points = xml_int (parent, "exit-points", 0, CARD_MAX_POINTS, 0);
  victory->exit_needs = xml_hex (parent, "exit-needs", &scenario->grid, FALSE);
  victory->kill_points = xml_int (parent, "kill-points", 0, CARD_MAX_POINTS, 0);
  XML_FOREACH (element, parent, "objective")
    if (scenario_read_has_room (element, scenario_cards (scenario)->objectives->len,
                                CARD_MAX_OBJECTIVES))
      read_objective (scenario, element);
}

static void
read_numbers (CardScenario *cards, xmlNode *rules)
{
  xmlNode *element = xml_child (rules, "air-cover", FALSE);
  AirCover *cover = &cards->air_cover;

  cards->range = xml_int (rules, "range", 0, CARD_MAX_FACTOR, cards->range);
  cards->stacking = xml_int (rules, "stacking", 1, CARD_MAX_STACKING, cards->stacking);
  cover->radius = xml_int (element, "radius", 0, CARD_MAX_FACTOR, cover->radius);
  cover->move_cost = xml_int (element, "move-cost", 0, CARD_MAX_FACTOR, cover->move_cost);
  cover->fire_penalty = xml_int (element, "fire-penalty", 0, CARD_MAX_FACTOR, cover->fire_penalty);
}

gboolean
card_scenario_read (Scenario *scenario, xmlNode *root)
{
  if (!card_ground_read (scenario, root))
    return FALSE;

  xmlNode *areas = xml_child (root, "areas", FALSE);

  XML_FOREACH (element, areas, "area")
    if (scenario_read_has_room (element, scenario_cards (scenario)->areas->len, CARD_MAX_AREAS))
      read_area (scenario, element);
  read_units (scenario, xml_child (root, "units", FALSE));
  read_turns (scenario_cards (scenario), xml_child (root, "turns", TRUE));
  read_victory (scenario, xml_child (root, "victory", TRUE));
  read_numbers (scenario_cards (scenario), xml_child (root, "rules", FALSE));
  return TRUE;
}
