/* What the two files that check a scenario share. */
#pragma once

#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"
#include "systems/conquest/scenario/period.h"

/* Adds a problem, unless there are too many already. */
void validate_report (Problems *problems,
                      Severity severity,
                      int line,
                      HexId hex,
                      const char *format,
                      ...) G_GNUC_PRINTF (5, 6);
/* playable.c: adds only warnings. */
void validate_playable (const Scenario *scenario, Problems *problems);
/* Whether no unit type can damage or capture one of @type. */
gboolean type_is_untouchable (const Period *period, int type);
