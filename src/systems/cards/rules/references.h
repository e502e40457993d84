/* Attributes that name a side, a unit or a card. Writing skips "none"; reading reports a bad name,
 * or a missing one that is @required, and then returns "none". */
#pragma once

#include "systems/cards/rules/card-event.h"

void xml_put_side (XmlWriter *writer, const char *attribute, const Scenario *scenario, SideId side);
void xml_put_unit (XmlWriter *writer, const char *attribute, const Scenario *scenario, UnitId unit);
void xml_put_card (XmlWriter *writer, const char *attribute, Card card);

SideId xml_side_reference (xmlNode *element,
                           const char *attribute,
                           const Scenario *scenario,
                           gboolean required);
UnitId xml_unit_reference (xmlNode *element,
                           const char *attribute,
                           const Scenario *scenario,
                           gboolean required);
/* Any card but the joker. */
Card xml_card (xmlNode *element, const char *attribute, gboolean required);
/* A required text of a scripted event. */
GQuark xml_quark (xmlNode *element, const char *attribute);
