#include "systems/cards/rules/action-xml.h"

const char *const action_kind_words[] = { "pass",  "place", "move",   "exit", "fire",
                                          "cover", "raise", "resign", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (action_kind_words) == ACTION_RESIGN + 2);

void
card_action_write (Action action, const Scenario *scenario, XmlWriter *writer)
{
  CardAction card = card_action (action);

  xml_put (writer, "kind", action_kind_words[card.kind]);
  xml_put_unit (writer, "unit", scenario, card.unit);
  xml_put_unit (writer, "target", scenario, card.target);
  xml_put_hex (writer, "hex", &scenario->grid, card.hex);
}

Action
card_action_read (const Scenario *scenario, xmlNode *element)
{
  CardAction card = { .kind = xml_word (element, "kind", action_kind_words, XML_REQUIRED) };

  card.unit = xml_unit_reference (element, "unit", scenario, FALSE);
  card.target = xml_unit_reference (element, "target", scenario, FALSE);
  card.hex = xml_hex (element, "hex", &scenario->grid, FALSE);
  return action_from_card (card);
}
