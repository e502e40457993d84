/* Whole games between computer players, for tests and benchmarks. */
#pragma once

#include "conquest/lab.h"
#include "systems/conquest/ai/conquest-ai.h"

/* Plays until the game ends or turn @last has been played. Sides in @recruits are recruits. */
void war_play (Lab *lab, int last, SideMask recruits);
/* The same with a player's name for each side. The last name also serves for any sides after it. */
void war_match (Lab *lab, int last, const char *const *names);
/* NULL if the period cannot be read or cannot start a game. */
Lab *war_new (GFile *period, WorldPlan plan);
Lab *war_bundled (const char *period, WorldPlan plan);
/* Gives every town to the nearest side, and adds forces, mostly troops, until there are @n_units.
 */
void war_crowd (Scenario *scenario, int n_units);

static inline gboolean
command_equal (Command a, Command b)
{
  return a.kind == b.kind && a.unit == b.unit && a.hex == b.hex && a.target == b.target &&
         a.type == b.type && a.order == b.order && a.turns == b.turns && a.amount == b.amount &&
         strncmp (a.text, b.text, sizeof a.text) == 0;
}
