/* Scenarios as XML. Reading checks every number and reference; whether the result can be played
 * is a separate question, for the rules. Any thread may call these. */
#pragma once

#include "core/scenario/scenario.h"
#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"

#define SCENARIO_FORMAT 2 /* the newest */

/* NULL if it added an error to @problems. */
Scenario *scenario_parse (GBytes *bytes, Problems *problems);
/* The same for a <scenario> element inside another document, without its comments. */
Scenario *scenario_read (xmlNode *element);

/* The oldest format that can hold it, in which it is written. */
int scenario_needs_format (const Scenario *scenario);
/* The canonical form, with the comments of the file that it was read from. */
GBytes *scenario_format (const Scenario *scenario);
/* The same without them. */
GBytes *scenario_format_bare (const Scenario *scenario);
void scenario_write (const Scenario *scenario, XmlWriter *writer);
