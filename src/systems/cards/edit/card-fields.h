/* The fields of the card rules. Private to this folder. */
#pragma once

#include "editor/fields.h"

extern const Field battle_fields[];
extern const Field event_fields[];
extern const Field force_fields[];
extern const Field ground_fields[];
extern const Field map_fields[];
extern const Field unit_fields[];

/* Adds a first choice of @none, and then the names of the ground units. */
void list_ground_units (const Scenario *scenario, const char *none, GStrvBuilder *choices);
/* The id of the unit that is that @choice, which is empty for the first. */
const char *chosen_unit_id (const Scenario *scenario, int choice);
/* Adds a first choice of none, and then the objectives. */
void list_objectives (const Scenario *scenario, int index, GStrvBuilder *choices);
/* The hex of the objective that is that @choice, or HEX_NONE. */
HexId chosen_objective_hex (const Scenario *scenario, int choice);
