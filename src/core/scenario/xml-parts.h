/* What the readers and writers of a scenario's parts share. */
#pragma once

#include "core/scenario/scenario-xml.h"

/* The side that a required attribute names; side 0 if it reported a problem. */
SideId scenario_read_side (const Scenario *scenario, xmlNode *element, const char *attribute);
/* FALSE, with the element reported and skipped, if @count has reached @limit. */
gboolean scenario_read_has_room (xmlNode *element, guint count, guint limit);
/* Reports the id of @element if it is @taken. */
void scenario_read_check_id (const xmlNode *element, const char *id, gboolean taken);

/* The children of <map>, once the grid and the terrain types are known. */
void scenario_read_map (Scenario *scenario, xmlNode *map);
/* A rule system puts its own attributes of <map> between these. @gap follows each hex's letter. */
void scenario_open_map (const Scenario *scenario, XmlWriter *writer);
void scenario_finish_map (const Scenario *scenario, const char *gap, XmlWriter *writer);
