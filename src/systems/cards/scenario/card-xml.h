/* What the readers and writers of a battle share. */
#pragma once

#include "core/scenario/system.h"
#include "core/scenario/xml-parts.h"
#include "systems/cards/scenario/card-scenario.h"

#define BOTH_SIDES_WORD "both"

/* From UNIT_ARTILLERY on. */
extern const char *const support_words[];
/* The attribute that names a unit's start, by StartKind. */
extern const char *const start_attributes[];

/* A reader returns FALSE if nothing after it can be checked. */
gboolean card_scenario_read (Scenario *scenario, xmlNode *root);
void card_scenario_write (const Scenario *scenario, XmlWriter *writer);
gboolean card_ground_read (Scenario *scenario, xmlNode *root);
void card_ground_write (const Scenario *scenario, XmlWriter *writer);

/* The sides' own briefings, the notes and the year. */
void card_texts_write (const Scenario *scenario, XmlWriter *writer);

/* Classes, and the attributes that have something for each. */
void classes_read (CardScenario *cards, xmlNode *parent);
void classes_write (const CardScenario *cards, XmlWriter *writer);
UnitClass class_read (const CardScenario *cards, xmlNode *element);
Factors factors_read (const CardScenario *cards, xmlNode *element);
void factors_write (const CardScenario *cards, const Factors *factors, XmlWriter *writer);
void closed_to_read (const CardScenario *cards, xmlNode *element, gboolean *closed_to);
void closed_to_write (const CardScenario *cards, const gboolean *closed_to, XmlWriter *writer);
void extra_costs_read (const CardScenario *cards, xmlNode *element, int *extra_cost);
void extra_costs_write (const CardScenario *cards, const int *extra_cost, XmlWriter *writer);

/* The children of <terrain> and of <map> that are about hexsides, levels and bridges. */
void edge_types_read (CardScenario *cards, xmlNode *terrain);
void edge_types_write (const CardScenario *cards, XmlWriter *writer);
void relief_read (Scenario *scenario, xmlNode *map);
void relief_write (const Scenario *scenario, XmlWriter *writer);
/* A hexside as "0301/0401". FALSE if it reported a problem. */
gboolean hexside_parse (const xmlNode *element, const char *text, const Grid *grid, HexId hexes[2]);

/* After all that events can refer to. */
void script_read (Scenario *scenario, xmlNode *parent);
void script_write (const Scenario *scenario, XmlWriter *writer);
/* A ground unit's id, or an empty one that is yet to be chosen. The caller frees it. */
char *ground_unit_id_read (const CardScenario *cards, xmlNode *element, const char *attribute);
