/* Comparing the steps of a history, cheaply even in a large world. Private to src/editor. */
#pragma once

#include "scenario/scenario.h"

gboolean placements_equal (const Placement *a, const Placement *b);
/* Lets @edited, which must not change again, use the units of @before if they are the same. */
void share_equal_units (Scenario *edited, const Scenario *before);
/* Whether the two would be written as the same XML, comments apart. */
gboolean scenarios_equal (const Scenario *a, const Scenario *b);
