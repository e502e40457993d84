#pragma once

#include "core/scenario/scenario.h"

/* The side whose units start further west, and so has the left wing. */
SideId card_western_side (const Scenario *scenario);
