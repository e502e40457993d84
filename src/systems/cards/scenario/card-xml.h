/* What the readers and writers of a battle share. */
#pragma once

#include "core/scenario/system.h"
#include "core/scenario/xml-parts.h"
#include "systems/cards/scenario/card-scenario.h"

/* From UNIT_ARTILLERY on. */
extern const char *const support_words[];
/* The attribute that names a unit's start, by StartKind. */
extern const char *const start_attributes[];

/* A reader returns FALSE if nothing after it can be checked. */
gboolean card_scenario_read (Scenario *scenario, xmlNode *root);
void card_scenario_write (const Scenario *scenario, XmlWriter *writer);
gboolean card_ground_read (Scenario *scenario, xmlNode *root);
void card_ground_write (const Scenario *scenario, XmlWriter *writer);
