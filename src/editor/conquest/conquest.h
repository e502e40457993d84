/* The fields of the conquest rules. Private to src/editor/conquest. */
#pragma once

#include "editor/conquest/edit-world.h"
#include "editor/field-tables.h"

extern const Field world_fields[];
extern const Field placement_fields[];
extern const Field period_fields[];

void list_unit_types (const Scenario *scenario, int index, GStrvBuilder *choices);
