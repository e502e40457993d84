/* What the editor, its problems and the printed game call the parts of a battle. The results are
 * translated, and last at least as long as the scenario. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"

/* Its name, with its side if a unit of the other side has that name too. */
const char *unit_title (const Scenario *scenario, UnitId unit);
/* The name of its place, or else its hex. */
const char *objective_title (const Scenario *scenario, const Objective *objective);

const char *area_kind_title (AreaKind kind);
/* Whether it has no name, and its id is only its side's and its kind, as in "red-entry-2". */
gboolean area_is_anonymous (const Scenario *scenario, const Area *area);
/* Its name; for an anonymous one a phrase such as "Red entry 2"; or else its id. */
const char *area_title (const Scenario *scenario, const Area *area);
