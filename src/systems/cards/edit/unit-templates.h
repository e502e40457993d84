/* The designer's own kinds of unit, which are kept in the user's data folder and shared by every
 * window. For the main thread. See docs/editor.md for the file. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"

#define MAX_UNIT_TEMPLATES 60

/* There are none until this is called. A missing file has none, and a bad one changes nothing. */
gboolean unit_templates_load (GError **error);
int unit_templates_count (void);

/* These two read the file again first, and leave one that they cannot read as it is. */

/* Replaces a template of the same name. Returns its index, or -1 with an error. */
int unit_templates_save (const Scenario *scenario, UnitId unit, GError **error);
gboolean unit_templates_remove (int index, GError **error);

/* As preset_unit(), for a @kind that counts through the presets and then the templates. */
CardUnit unit_of_kind (const Scenario *scenario, int kind, SideId side);
