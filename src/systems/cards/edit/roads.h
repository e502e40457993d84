/* Private to this folder. */
#pragma once

#include "core/scenario/scenario.h"

/* Carries the roads over from the grid @old, whose cells are @shift further on in the scenario's.
 */
void roads_move (Scenario *scenario, const Grid *old, Cell shift);

/* After roads or cuts have changed: each cut names the road that has its step, and no two roads
 * have one id. */
void roads_settle_ids (Scenario *scenario);
/* Whether a hexside or a hex of the step between two neighbours is closed to some class. */
gboolean step_needs_bridge (const Scenario *scenario, HexId a, HexId b);
/* Gives bridges to the roads that take that step, if it needs one. */
void roads_bridge_step (Scenario *scenario, HexId a, HexId b);
/* Takes them from the roads that cross nothing closed. */
void roads_drop_idle_bridges (Scenario *scenario);
/* After terrain is painted: a road gets bridges with its first closed hex, and loses them with its
 * last. */
void roads_follow_terrain (Scenario *scenario, const Scenario *before);
