/* The schedule of units that are still to come, as a side knows it. */
#pragma once

#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"
#include "systems/conquest/rules/conquest-view.h"

/* An array of Arrival, by turn. A carrier's passengers follow it. */
GArray *schedule_new (const World *world);
/* Of Arrival: what @view's side still expects, and the others too unless fog hides them. */
GArray *schedule_known_to (const ConquestView *view);
gboolean schedule_has_more_for (const ConquestView *view, SideId side);

void schedule_write (const ConquestView *view, XmlWriter *writer);
/* Adds to the schedule of @tables, which nothing may share yet. */
void schedule_read (WorldTables *tables, xmlNode *parent);
