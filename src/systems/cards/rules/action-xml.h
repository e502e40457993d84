/* An action as the attributes of an element. */
#pragma once

#include "systems/cards/rules/card-action.h"
#include "systems/cards/rules/references.h"

/* For files and JSON, in the order of CardActionKind and ended by NULL. */
extern const char *const action_kind_words[];

void card_action_write (Action action, const Scenario *scenario, XmlWriter *writer);
Action card_action_read (const Scenario *scenario, xmlNode *element);
