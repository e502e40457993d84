/* An event of a card game is one element, named for its kind. */
#pragma once

#include "systems/cards/rules/card-event.h"

void card_event_write (const CardEvent *event, const Scenario *scenario, XmlWriter *writer);
/* FALSE if it reported a problem with @element. */
gboolean card_event_read (CardEvent *event, const Scenario *scenario, xmlNode *element);
