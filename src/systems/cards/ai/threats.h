/* The offence and defence maps: threat flags for a hex, and the priority that a table gives them.
 */
#pragma once

#include "systems/cards/ai/situation.h"

/* Bit n stands for the Threat n, so a sum of lesser flags never passes for a greater one. */
typedef guint Threats;

static inline const Goal *
situation_goal_at (const Situation *situation, HexId hex)
{
  int objective = situation->board->hexes[hex].objective;

  return objective != OBJECTIVE_NONE ? &situation->goals[objective] : NULL;
}

static inline Threats
threat_if (gboolean holds, Threat threat)
{
  return (Threats) (holds != FALSE) << threat;
}

static inline Threat
threats_class (Threats threats)
{
  return (Threat) (g_bit_storage (threats | 1U) - 1);
}

/* What we gain by moving into @hex, where the support in @aim leaves out the mover. */
static inline Threats
threats_of_moving_to (const Situation *situation, HexId hex, Aim aim)
{
  const Goal *goal = situation_goal_at (situation, hex);

  if (goal != NULL && !goal->ours)
    return threat_if (TRUE, THREAT_OBJECTIVE) | threat_if (goal->decisive, THREAT_DECISIVE);
  if (G_UNLIKELY (situation->marks != NULL) && (situation->marks[hex] & MARK_REWARD))
    return threat_if (TRUE, THREAT_OBJECTIVE);
  return threat_if (aim.targets > 0, THREAT_SHOT_NEXT) |
         threat_if (aim.support > 0, THREAT_CROSSFIRE_NEXT) |
         threat_if (aim.prey, THREAT_KILL_NEXT) |
         threat_if (situation->ground[hex].doorstep[FALSE], THREAT_OBJECTIVE_NEXT);
}

/* What the enemy gains if we leave our objective in @hex empty. */
Threats threats_to_objective (const Situation *situation, HexId hex);
/* What the enemy can do to a unit of ours in @hex. */
Threats threats_to_unit (const Situation *situation, HexId hex, gboolean weak);
/* What we gain by shooting at @foe, and what it gains if we do not. */
Threats threats_of_firing_at (const Situation *situation, Foe foe);
Threats threats_from_foe (const Situation *situation, Foe foe);

/* The table's priority for the class of @threats, or else the first layer of @hex. */
static inline int
threats_priority (const Situation *situation, HexId hex, Threat threat, Column column)
{
  int priority = situation->role_weights[weights_cell (threat, column)];

  return priority != 0 ? priority : situation->first_layer[hex];
}

/* Both whole maps, from 0 to 100. */
void threats_draw_maps (const Situation *situation, guint8 *offence, guint8 *defence);
