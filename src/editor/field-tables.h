/* Private to src/editor. Each table ends with a field that has no name. */
#pragma once

#include "editor/fields.h"

extern const Field scenario_fields[];
extern const Field map_fields[];
extern const Field unit_fields[];

void list_sides (const Scenario *scenario, int index, GStrvBuilder *choices);
/* Adds the translations of @count msgids. */
void list_msgids (GStrvBuilder *choices, const char *const *msgids, int count);
