/* What turns one scenario into another, at a size that follows the change and not the map or its
 * units. */
#pragma once

#include "core/scenario/scenario.h"

typedef struct Patch Patch;

/* Keeps neither scenario. */
Patch *patch_new (const Scenario *from, const Scenario *to);
/* @from must be like the one that the patch was made from. The caller unrefs the result. */
Scenario *patch_apply (const Patch *patch, const Scenario *from);
void patch_free (Patch *patch);

/* Whether the two would be written as the same XML, comments apart. */
gboolean scenarios_equal (const Scenario *a, const Scenario *b);
