#include "config.h"

#include "systems/cards/rules/references.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/scenario/card-scenario.h"

void
xml_put_side (XmlWriter *writer, const char *attribute, const Scenario *scenario, SideId side)
{
  if (side != SIDE_NONE)
    xml_put (writer, attribute, scenario_side (scenario, side)->id);
}

void
xml_put_unit (XmlWriter *writer, const char *attribute, const Scenario *scenario, UnitId unit)
{
  if (unit != UNIT_NONE)
    xml_put (writer, attribute, card_scenario_unit (scenario_cards (scenario), unit)->id);
}

void
xml_put_card (XmlWriter *writer, const char *attribute, Card card)
{
  if (card != CARD_NONE)
    xml_put (writer, attribute, card_name (card).text);
}

/* NULL if the attribute is not there. */
static char *
read_name (xmlNode *element, const char *attribute, gboolean required)
{
  g_autofree char *name = xml_string (element, attribute, required ? NULL : "");

  return xml_has (element, attribute) ? g_steal_pointer (&name) : NULL;
}

SideId
xml_side_reference (xmlNode *element,
                    const char *attribute,
                    const Scenario *scenario,
                    gboolean required)
{
  g_autofree char *name = read_name (element, attribute, required);
  SideId side = name != NULL ? scenario_find_side (scenario, name) : SIDE_NONE;

  if (name != NULL && side == SIDE_NONE)
    xml_complain (element, _ ("There is no side “%s”."), name);
  return side;
}

UnitId
xml_unit_reference (xmlNode *element,
                    const char *attribute,
                    const Scenario *scenario,
                    gboolean required)
{
  g_autofree char *name = read_name (element, attribute, required);
  UnitId unit =
      name != NULL ? card_scenario_find_unit (scenario_cards (scenario), name) : UNIT_NONE;

  if (name != NULL && unit == UNIT_NONE)
    xml_complain (element, _ ("There is no unit “%s”."), name);
  return unit;
}

Card
xml_card (xmlNode *element, const char *attribute, gboolean required)
{
  g_autofree char *name = read_name (element, attribute, required);
  Card card = name != NULL ? card_parse (name) : CARD_NONE;

  if (name != NULL && (card == CARD_NONE || card == CARD_JOKER))
    {
      xml_complain (element, _ ("“%s” is not a card such as AS, 10H or KD."), name);
      return CARD_NONE;
    }
  return card;
}

GQuark
xml_quark (xmlNode *element, const char *attribute)
{
  g_autofree char *text = xml_string (element, attribute, NULL);

  if (g_utf8_strlen (text, -1) <= SCRIPT_MAX_MESSAGE)
    return g_quark_from_string (text);

  g_autofree char *complaint = text_too_long (SCRIPT_MAX_MESSAGE);

  xml_complain (element, "%s", complaint);
  return 0;
}
