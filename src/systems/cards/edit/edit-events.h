/* The operations on a battle's events. What edit.h says holds for them too.
 *
 * An effect is known by event * SCRIPT_MAX_EFFECTS + its place in the event. */
#pragma once

#include "editor/resizing.h"
#include "systems/cards/scenario/card-scenario.h"

ScriptedEvent *event_at (const Scenario *scenario, int event);
/* NULL if there is none, as for a negative number. */
ScriptEffect *effect_at (const Scenario *scenario, int effect);
/* Every ScriptEffect of @kind, which the scenario goes on owning. The caller unrefs the array. */
GPtrArray *effects_of_kind (const Scenario *scenario, ScriptEffectKind kind);
gboolean effect_lists_unit (const ScriptEffect *effect, const char *id);
/* Whether the effect could name the unit: a release is for those that start off the map. */
gboolean effect_suits_unit (const ScriptEffect *effect, const CardUnit *unit);
/* Whether any event releases the unit that has @id. */
gboolean events_release (const Scenario *scenario, const char *id);
/* Whether a cut's road runs between its hexes. */
gboolean cut_is_on_road (const Scenario *scenario, const ScriptEffect *cut);
/* Such as "0807/0808", in the same order from either side. The caller frees it. */
char *name_road_step (const Grid *grid, HexId a, HexId b);

int edit_add_event (Scenario *scenario);
void edit_remove_event (Scenario *scenario, int event);
int edit_add_effect (Scenario *scenario, int event, ScriptEffectKind kind);
void edit_remove_effect (Scenario *scenario, int effect);
/* A unit waits for an event from when a release names it until none does. */
void edit_list_unit (Scenario *scenario, int effect, UnitId unit, gboolean listed);
/* Makes a cut take the road between two hexes, or none for HEX_NONE. FALSE if no road is there. */
gboolean edit_aim_cut (Scenario *scenario, int effect, HexId hex, HexId next_hex);

/* These follow a change to what events refer to. An empty id, or HEX_NONE, is for one that is gone.
 */
void events_follow_unit (Scenario *scenario, const char *old_id, const char *id);
void events_follow_area (Scenario *scenario, const char *old_id, const char *id);
void events_follow_objective (Scenario *scenario, HexId old_hex, HexId hex);
void events_follow_map (Scenario *scenario, const MapShift *move);
