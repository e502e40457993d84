/* A card game's scenario, views and actions as JSON. docs/cli.md and docs/outside-players.md list
 * the members. */
#pragma once

#include "core/ai/json.h"
#include "systems/cards/rules/card-view.h"

/* The caller owns each result. */
JsonObject *scenario_to_json (const Scenario *scenario);
JsonObject *view_to_json (const View *view);
/* For a legal action: with its cost and, for a shot, its odds. */
JsonObject *action_to_json (const View *view, CardAction action);

/* Null for UNIT_NONE. */
void
object_set_unit (JsonObject *object, const char *member, const Scenario *scenario, UnitId unit);
