/* Rule 8.5: under fog, a side does not know its enemy's fixed set-up. */
#pragma once

#include "core/scenario/scenario.h"

/* @scenario as @side may know it, or NULL if that is all of it. */
Scenario *secrets_leave_out (const Scenario *scenario, SideId side);
