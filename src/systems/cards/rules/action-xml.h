/* An action as the attributes of an element. */
#pragma once

#include "systems/cards/rules/card-action.h"
#include "systems/cards/rules/references.h"

void card_action_write (Action action, const Scenario *scenario, XmlWriter *writer);
Action card_action_read (const Scenario *scenario, xmlNode *element);
