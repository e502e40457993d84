/* Helpers for the JSON that scripts and outside programs read. Nothing in it is translated. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/scenario/scenario.h"

/* On one line. The caller frees it. */
char *object_to_text (JsonObject *object);

/* These set null for NULL or "none". */
void object_set_text (JsonObject *object, const char *member, const char *text);
void object_set_hex (JsonObject *object, const char *member, const Scenario *scenario, HexId hex);
void
object_set_side (JsonObject *object, const char *member, const Scenario *scenario, SideId side);
/* Unit ids may be numbers, but scripts get strings. */
void object_set_number_as_text (JsonObject *object, const char *member, int number);
/* Each makes an empty child, which its parent owns. */
JsonObject *object_add_object (JsonObject *object, const char *member);
JsonArray *object_add_array (JsonObject *object, const char *member);
JsonObject *array_add_object (JsonArray *array);
