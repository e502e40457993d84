#include "config.h"

#include "systems/cards/rules/event-xml.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/rules/references.h"
#include "systems/cards/rules/state.h"

#define MAX_COST (CARD_MAX_POINTS + 1)

typedef enum
{
  HAS_SIDE = 1 << 0,
  HAS_UNIT = 1 << 1,
  HAS_TARGET = 1 << 2,
  HAS_TO = 1 << 3,
  HAS_CARD = 1 << 4,
  HAS_ODDS = 1 << 5,
  HAS_FROM = 1 << 6,
  HAS_TEXT = 1 << 7,
  HAS_SHOT = HAS_SIDE | HAS_UNIT | HAS_TARGET | HAS_TO | HAS_ODDS,
} Parts;

/* What an element of this kind cannot do without. */
static Parts
required_parts (CardEventKind kind, const xmlNode *element)
{
  static const Parts parts[] = {
    [EVENT_PLACE] = HAS_SIDE | HAS_UNIT | HAS_TO,
    [EVENT_READY] = HAS_SIDE,
    [EVENT_ROUND] = HAS_SIDE | HAS_CARD,
    [EVENT_MOVE] = HAS_SIDE | HAS_UNIT,
    [EVENT_FIRE] = HAS_SHOT | HAS_CARD,
    [EVENT_COVER] = HAS_SIDE | HAS_UNIT | HAS_TO,
    [EVENT_CAPTURE] = HAS_SIDE | HAS_TO,
    [EVENT_PASS] = HAS_SIDE,
    [EVENT_RAISE] = HAS_SIDE | HAS_UNIT,
    [EVENT_BUMP] = HAS_SIDE | HAS_UNIT | HAS_TARGET | HAS_TO,
    [EVENT_END] = HAS_SIDE,
    [EVENT_EARN] = HAS_SIDE,
    [EVENT_SCRIPTED] = HAS_TEXT,
    [EVENT_MESSAGE] = HAS_TEXT,
    [EVENT_RELEASE] = HAS_SIDE | HAS_UNIT,
    [EVENT_WITHDRAW] = HAS_SIDE | HAS_UNIT,
    [EVENT_CUT] = HAS_TEXT | HAS_FROM | HAS_TO,
    [EVENT_WEATHER] = HAS_TEXT,
    [EVENT_AWARD] = HAS_SIDE,
  };

  if (kind == EVENT_JOKER &&
      (xml_has (element, "side") || xml_has (element, "unit") || xml_has (element, "target")))
    return HAS_SHOT;
  return parts[kind];
}

static void
put_sides (XmlWriter *writer, const char *attribute, const Scenario *scenario, SideMask mask)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (SideId side = 0; side < (SideId) scenario->sides->len; side++)
    if (mask & (1U << side))
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "",
                              scenario_side (scenario, side)->id);
  if (ids->len > 0)
    xml_put (writer, attribute, ids->str);
}

static SideMask
read_sides (xmlNode *element, const char *attribute, const Scenario *scenario)
{
  g_autofree char *text = xml_string (element, attribute, "");
  g_auto (GStrv) ids = text_split (text);
  SideMask mask = 0;

  for (int i = 0; ids[i] != NULL; i++)
    {
      SideId side = scenario_find_side (scenario, ids[i]);
      if (side == SIDE_NONE)
        xml_complain (element, _ ("There is no side “%s”."), ids[i]);
      else
        mask |= 1U << side;
    }
  return mask;
}

void
card_event_write (const CardEvent *event, const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, event_kind_words[event->kind]);
  xml_put_side (writer, "side", scenario, event->side);
  xml_put_unit (writer, "unit", scenario, event->unit);
  xml_put_unit (writer, "target", scenario, event->target);
  xml_put_hex (writer, "from", &scenario->grid, event->from);
  xml_put_hex (writer, "to", &scenario->grid, event->to);
  xml_put_int_unless (writer, "number", event->turn, 0);
  xml_put_card (writer, "card", event->card);
  xml_put_int_unless (writer, "points", event->points, 0);
  xml_put_int_unless (writer, "hits", event->hits, 0);
  xml_put_int_unless (writer, "cards", event->cards, 0);
  if (event->kind == EVENT_END)
    xml_put (writer, "ending", ending_words[event->ending]);
  if (event->text != 0)
    xml_put (writer, "text", card_event_text (event));
  xml_put_int_unless (writer, "turns", event->turns, 0);
  xml_put_int_unless (writer, "range", event->range, 0);
  xml_put_flag (writer, "grounds-air", event->grounds_air);
  xml_put_flag (writer, "waived", event->waived);
  xml_put_flag (writer, "hit", event->hit);
  xml_put_flag (writer, "destroyed", event->destroyed);
  xml_put_flag (writer, "ignored", event->ignored);
  put_sides (writer, "hidden", scenario, event->hidden);
  put_sides (writer, "from-hidden", scenario, event->from_hidden);
  put_sides (writer, "to-hidden", scenario, event->to_hidden);
  put_sides (writer, "cost-hidden", scenario, event->cost_hidden);
  xml_close (writer);
}

static void
read_references (CardEvent *event, const Scenario *scenario, xmlNode *element, Parts parts)
{
  event->side = xml_side_reference (element, "side", scenario, (parts & HAS_SIDE) != 0);
  event->unit = xml_unit_reference (element, "unit", scenario, (parts & HAS_UNIT) != 0);
  event->target = xml_unit_reference (element, "target", scenario, (parts & HAS_TARGET) != 0);
  event->from = xml_hex (element, "from", &scenario->grid, (parts & HAS_FROM) != 0);
  event->to = xml_hex (element, "to", &scenario->grid, (parts & HAS_TO) != 0);
  event->card = xml_card (element, "card", (parts & HAS_CARD) != 0);
  event->hidden = read_sides (element, "hidden", scenario);
  event->from_hidden = read_sides (element, "from-hidden", scenario);
  event->to_hidden = read_sides (element, "to-hidden", scenario);
  event->cost_hidden = read_sides (element, "cost-hidden", scenario);
}

static void
read_numbers (CardEvent *event, const Scenario *scenario, xmlNode *element, Parts parts)
{
  if (event->kind == EVENT_TURN)
    event->turn = xml_int (element, "number", 1, scenario_cards (scenario)->turns, XML_REQUIRED);
  if (event->kind == EVENT_END)
    event->ending = (Ending) xml_word (element, "ending", ending_words, XML_REQUIRED);
  if (parts & HAS_ODDS)
    {
      event->cards = xml_int (element, "cards", 1, N_CARDS, XML_REQUIRED);
      event->hits = xml_int (element, "hits", 0, event->cards, 0);
    }
  if (parts & HAS_TEXT)
    event->text = xml_quark (element, "text");
  if (event->kind == EVENT_WEATHER)
    {
      event->turns = (guint16) xml_int (element, "turns", 1, CARD_MAX_TURNS, XML_REQUIRED);
      event->range = (guint8) xml_int (element, "range", 0, CARD_MAX_FACTOR, 0);
      event->grounds_air = xml_flag (element, "grounds-air");
    }
  if (event->kind == EVENT_END || event->kind == EVENT_TURN)
    event->points = xml_int (element, "points", -MAX_SCORE, MAX_SCORE, 0);
  else
    event->points =
        xml_int (element, "points", 0, event->kind == EVENT_EARN ? MAX_SCORE : MAX_COST, 0);
  event->waived = xml_flag (element, "waived");
  event->hit = xml_flag (element, "hit");
  event->destroyed = xml_flag (element, "destroyed");
  event->ignored = xml_flag (element, "ignored");
}

static gboolean
units_fit (const CardEvent *event, const CardScenario *cards)
{
  if (event->unit == UNIT_NONE)
    return event->target == UNIT_NONE;

  const CardUnit *unit = card_scenario_unit (cards, event->unit);
  if (unit->side != event->side)
    return FALSE;
  if (event->target != UNIT_NONE)
    {
      const CardUnit *target = card_scenario_unit (cards, event->target);
      if (target->side == event->side || target->kind != UNIT_GROUND)
        return FALSE;
    }
  if (event->kind == EVENT_RELEASE || event->kind == EVENT_WITHDRAW)
    return TRUE;
  if (event->kind == EVENT_FIRE || event->kind == EVENT_JOKER)
    return (unit->kind == UNIT_GROUND) == (event->from != HEX_NONE);
  return unit->kind == (event->kind == EVENT_COVER ? UNIT_AIR : UNIT_GROUND);
}

static gboolean
makes_sense (const CardEvent *event, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  if (event->kind == EVENT_CUT &&
      grid_direction (&scenario->grid, event->from, event->to) == DIRECTION_NONE)
    return FALSE;
  /* An exit from a hex that was not seen has neither end. */
  if (event->kind == EVENT_MOVE && event->from == event->to &&
      (event->from != HEX_NONE || event->from_hidden == 0))
    return FALSE;
  if (event->kind == EVENT_CAPTURE && card_scenario_objective_at (cards, event->to) == NULL)
    return FALSE;
  /* Only these happen where one side may not see. */
  if (event->kind != EVENT_MOVE && event->kind != EVENT_JOKER &&
      (event->from_hidden | event->to_hidden) != 0)
    return FALSE;
  return units_fit (event, cards) && (event->hit || !event->destroyed);
}

gboolean
card_event_read (CardEvent *event, const Scenario *scenario, xmlNode *element)
{
  const char *name = (const char *) element->name;
  int kind = 0;

  while (event_kind_words[kind] != NULL && !g_str_equal (event_kind_words[kind], name))
    kind++;
  if (event_kind_words[kind] == NULL)
    {
      xml_complain (element, _ ("<%s> is not an event."), name);
      return FALSE;
    }

  Parts parts = required_parts ((CardEventKind) kind, element);
  *event = event_make ((CardEventKind) kind, SIDE_NONE);
  read_references (event, scenario, element, parts);
  read_numbers (event, scenario, element, parts);
  if (!xml_has_errors (element) && !makes_sense (event, scenario))
    xml_complain (element, _ ("This <%s> event cannot happen in this scenario."), name);
  return !xml_has_errors (element);
}
