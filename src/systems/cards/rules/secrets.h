/* What a side does not know of a scenario: its enemy's briefing, messages and secret events (rule
 * 14.4), and under fog its enemy's fixed set-up (rule 8.5). */
#pragma once

#include "core/scenario/scenario.h"

/* @scenario as @side may know it, or NULL if that is all of it. */
Scenario *secrets_leave_out (const Scenario *scenario, SideId side);
