/* Attributes and lists that refer to a world's types and sides, for scenarios and saved games. */
#pragma once

#include "core/scenario/scenario-xml.h"
#include "core/scenario/xml-numbers.h"
#include "systems/conquest/scenario/world.h"

/* These write nothing for TYPE_NONE and SIDE_NONE. */
void
xml_put_type (XmlWriter *writer, const char *attribute, const Period *period, Axis axis, int type);
void
xml_put_owner (XmlWriter *writer, const char *attribute, const Scenario *scenario, SideId side);
void xml_put_supplies (XmlWriter *writer, const Period *period, const gint16 *supplies);

/* TYPE_NONE if it is optional and absent, and 0 if it reported a problem. */
int xml_type (xmlNode *element,
              const char *attribute,
              const Period *period,
              Axis axis,
              gboolean required);
int xml_parse_type (const xmlNode *element, const char *text, const Period *period, Axis axis);
/* SIDE_NONE if absent. */
SideId xml_owner (xmlNode *element, const char *attribute, const Scenario *scenario);
void xml_supplies (xmlNode *element, const Period *period, int type, gint16 *supplies);

/* A <stance> for each pair of sides that is not at war. */
/* By which a stance's comments find it. The caller frees it. */
char *stance_key (const Scenario *scenario, SideId side, SideId other);
void stances_write (const Stances *stances, const Scenario *scenario, XmlWriter *writer);
void stances_read (Stances *stances, const Scenario *scenario, xmlNode *parent);
