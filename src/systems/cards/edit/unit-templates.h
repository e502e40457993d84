/* The designer's own kinds of unit, which are kept in the user's data folder and shared by every
 * window. See docs/scenario-format.md for the file. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"

#define MAX_UNIT_TEMPLATES 60

/* These three block, and any thread may call them. Each returns what the file then holds, or NULL
 * with an error. A missing file holds none, and one that cannot be read is never overwritten. */

GArray *unit_templates_read (GError **error);
/* Puts @unit last, in place of any template of its name. */
GArray *unit_templates_save (const Scenario *scenario, UnitId unit, GError **error);
GArray *unit_templates_remove (const char *name, GError **error);

/* The rest are for the main thread. */

/* Takes the result of one of the above. There are no templates until this is called. */
void unit_templates_use (GArray *list);
int unit_templates_count (void);
const char *unit_templates_name (int index);

/* As preset_unit(), for a @kind that counts through the presets and then the templates. */
CardUnit unit_of_kind (const Scenario *scenario, int kind, SideId side);
