/* What can be seen from one hex, in all the sight modes at once. */
#pragma once

#include "base/sight.h"
#include "core/scenario/scenario.h"

#define CLEAR_IN_EVERY_MODE ((1 << N_SIGHT_MODES) - 1)

/* For each hex, bit n says that the line from @origin is clear in mode n. The caller frees it. */
guint8 *sight_survey (const Scenario *scenario, HexId origin);

static inline gboolean
sight_modes_differ (guint8 clear)
{
  return clear != 0 && clear != CLEAR_IN_EVERY_MODE;
}
