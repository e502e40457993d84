/* Writing a period as an Xconq .per file. Any thread may call these. */
#pragma once

#include "systems/conquest/scenario/world.h"

/* The caller unrefs it. */
GBytes *xconq_write_period (const Period *period);
/* A translated sentence for each thing in the period of @scenario that would be different after
 * writing and reading it, as the language cannot say everything. Ids do not count: reading makes
 * them from the names. The caller frees it. */
GStrv xconq_write_losses (const Scenario *scenario);
