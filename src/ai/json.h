/* Scenarios, views and actions as JSON, for scripts and outside programs. Nothing in it is
 * translated. docs/cli.md and docs/outside-players.md list the members. */
#pragma once

#include <json-glib/json-glib.h>

#include "rules/rules.h"

/* The caller owns each result. */
JsonObject *scenario_to_json (const Scenario *scenario);
JsonObject *view_to_json (const View *view);
/* For a legal action: with its cost and, for a shot, its odds. */
JsonObject *action_to_json (const View *view, Action action);
/* On one line. */
char *object_to_text (JsonObject *object);

/* These set null for "none". */
void object_set_hex (JsonObject *object, const char *member, const Scenario *scenario, HexId hex);
void
object_set_side (JsonObject *object, const char *member, const Scenario *scenario, SideId side);
void
object_set_unit (JsonObject *object, const char *member, const Scenario *scenario, UnitId unit);
/* Each makes an empty child, which its parent owns. */
JsonArray *object_add_array (JsonObject *object, const char *member);
JsonObject *array_add_object (JsonArray *array);
