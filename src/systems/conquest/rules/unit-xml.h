/* A side's units and their orders as XML, for state-xml.h, which also says what @before is. */
#pragma once

#include "systems/conquest/rules/conquest.h"

/* As attributes of the open element. */
void order_write (const Order *order, const Grid *grid, XmlWriter *writer);
Order order_read (SideState *side_state, xmlNode *element);

void units_write (const SideState *side_state, const SideState *before, XmlWriter *writer);
void units_read (Conquest *game, SideState *side_state, const SideState *before, xmlNode *parent);
