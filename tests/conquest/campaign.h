/* Whole games between computer players, for tests and benchmarks. */
#pragma once

#include "conquest/lab.h"
#include "systems/conquest/ai/conquest-ai.h"

/* Plays until the game ends or turn @last has been played. Sides in @recruits are recruits. */
void campaign_play (Lab *lab, int last, SideMask recruits);
/* NULL if the period cannot be read or cannot start a game. */
Lab *campaign_new (GFile *period, WorldPlan plan);
Lab *campaign_bundled (const char *period, WorldPlan plan);
/* Gives every town to the nearest side, and adds forces, mostly troops, until there are @n_units.
 */
void campaign_crowd (Scenario *scenario, int n_units);
