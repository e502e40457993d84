/* What passes between a host and a seat, as XML: views and commands. */
#pragma once

#include "core/rules/rules.h"

void conquest_view_write (const View *view, XmlWriter *writer);
void conquest_view_write_since (const View *view, const View *before, XmlWriter *writer);
View *
conquest_view_read (const Scenario *scenario, const View *model, SideId side, xmlNode *element);

void command_write (Action action, const Scenario *scenario, XmlWriter *writer);
Action command_read (const Scenario *scenario, xmlNode *element);
