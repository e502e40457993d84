/* What the readers and writers of a world share. */
#pragma once

#include "core/scenario/system.h"
#include "core/scenario/xml-parts.h"
#include "systems/conquest/scenario/world.h"

/* A reader returns FALSE if nothing after it can be checked. */
gboolean world_read (Scenario *scenario, xmlNode *root);
void world_write (const Scenario *scenario, XmlWriter *writer);
gboolean period_read (Scenario *scenario, xmlNode *element);
void period_write (const Scenario *scenario, XmlWriter *writer);
/* As a KeyFunc, for an element that has been read into @scenario. */
char *world_key_of (const Scenario *scenario, xmlNode *element);
char *period_key_of (const Period *period, xmlNode *element);
