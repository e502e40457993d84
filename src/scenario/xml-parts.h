/* What the readers and writers of a scenario's parts share. Private to this folder. */
#pragma once

#include "scenario/scenario-xml.h"

extern const char *const card_color_words[];
/* From UNIT_ARTILLERY on. */
extern const char *const support_words[];
/* The attribute that names a unit's start, by StartKind. */
extern const char *const start_attributes[];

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

/* Each rule system's parts. A reader returns FALSE if nothing after it can be checked. */
gboolean card_scenario_read (Scenario *scenario, xmlNode *root);
void card_scenario_write (const Scenario *scenario, XmlWriter *writer);
gboolean card_ground_read (Scenario *scenario, xmlNode *root);
void card_ground_write (const Scenario *scenario, XmlWriter *writer);

gboolean world_read (Scenario *scenario, xmlNode *root);
void world_write (const Scenario *scenario, XmlWriter *writer);
gboolean period_read (Scenario *scenario, xmlNode *element);
void period_write (const Scenario *scenario, XmlWriter *writer);
/* As a KeyFunc, for an element that has been read into @scenario. */
char *world_key_of (const Scenario *scenario, xmlNode *element);
char *period_key_of (const Period *period, xmlNode *element);
