/* Seeded battles that mix all the rules of format 2. */
#pragma once

#include "core/scenario/scenario.h"

/* It can be played, and has been written and read back. */
Scenario *mixed_battle_new (guint64 seed);
