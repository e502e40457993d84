/* The fields of the conquest rules. Private to this folder. */
#pragma once

#include "editor/field-tables.h"
#include "systems/conquest/edit/edit-world.h"

extern const Field world_fields[];
extern const Field placement_fields[];
extern const Field period_fields[];

void list_unit_types (const Scenario *scenario, int index, GStrvBuilder *choices);
