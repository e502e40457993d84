/* The JSON of the conquest protocol: see docs/outside-players.md. The caller unrefs each result. */
#pragma once

#include "core/ai/json.h"
#include "systems/conquest/rules/conquest-view.h"

/* world-json.c: what every side knows from the start, so neither units nor terrain. */
JsonObject *world_to_json (const Scenario *scenario);

/* view-json.c: units and terrain are listed only if they differ in @before, an earlier view of the
 * same side, or NULL. */
JsonObject *conquest_view_to_json (const ConquestView *view, const ConquestView *before);

/* command-json.c: @command is a legal end of turn, step, boarding, product or order with no aim. */
JsonObject *choice_to_json (const ConquestView *view, Command command);
/* The message of @error is a sentence. The command may still be refused. */
gboolean
command_from_json (Command *command, const Scenario *scenario, const char *text, GError **error);
/* What an allowed step does. */
const char *step_word (StepKind kind);

/* NULL for TYPE_NONE. */
static inline const char *
period_type_id (const Period *period, Axis axis, int type)
{
  return type != TYPE_NONE ? period->types[axis][type].id : NULL;
}
