/* The offence and defence maps: threat flags for a hex, and the priority that a table gives them.
 */
#pragma once

#include "systems/cards/ai/exchange.h"

typedef enum
{
  COLUMN_OFFENCE,
  COLUMN_DEFENCE,
  N_COLUMNS,
} Column;

/* The classes of threat, least first. Those that end in NEXT are predicted: they take a move. */
typedef enum
{
  THREAT_QUIET,
  THREAT_SHOT_NEXT,
  THREAT_CROSSFIRE_NEXT,
  THREAT_KILL_NEXT,
  THREAT_OBJECTIVE_NEXT,
  THREAT_SHOT,
  THREAT_CROSSFIRE,
  THREAT_KILL,
  THREAT_OBJECTIVE,
  THREAT_DECISIVE,
  N_THREATS,
} Threat;

/* Bit n stands for the Threat n, so a sum of lesser flags never passes for a greater one. */
typedef guint Threats;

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

/* What we gain by moving into @hex, with that @exposure. */
static inline Threats
threats_of_moving_to (const Situation *situation, HexId hex, const Exposure *exposure)
{
  const Goal *goal = situation_goal_at (situation, hex);

  if (goal != NULL && !goal->ours)
    return threat_if (TRUE, THREAT_OBJECTIVE) | threat_if (goal->decisive, THREAT_DECISIVE);
  return threat_if (exposure->targets > 0, THREAT_SHOT_NEXT) |
         threat_if (exposure->support > 0, THREAT_CROSSFIRE_NEXT) |
         threat_if (exposure->prey, THREAT_KILL_NEXT) |
         threat_if (situation->marks[hex] & MARK_THEIR_DOORSTEP, THREAT_OBJECTIVE_NEXT) |
         threat_if (situation->marks[hex] & MARK_REWARD, THREAT_OBJECTIVE);
}

/* What the enemy gains if we leave our objective in @hex empty. */
static inline Threats
threats_to_objective (const Situation *situation, HexId hex)
{
  const Goal *goal = situation_goal_at (situation, hex);

  if (goal == NULL || !goal->ours || goal->garrison > 0)
    return 0;
  return threat_if (goal->nearest_enemy <= 3, THREAT_OBJECTIVE_NEXT) |
         threat_if (goal->nearest_enemy <= 1, THREAT_OBJECTIVE) |
         threat_if (goal->nearest_enemy <= 2 && goal->decisive, THREAT_DECISIVE);
}

/* What the enemy can do to a unit of ours on which so many @guns bear. */
static inline Threats
threats_to_unit (int guns, int steps)
{
  return threat_if (guns > 0, THREAT_SHOT) | threat_if (guns > 1, THREAT_CROSSFIRE) |
         threat_if (guns > 0 && steps == 1, THREAT_KILL);
}

/* What we gain by shooting at the foe with this index, and what it gains if we do not. */
Threats threats_of_firing_at (const Situation *situation, const Exchange *exchange, int foe);
Threats threats_from_foe (const Situation *situation, const Exchange *exchange, int foe);

extern const guint8 threat_tables[N_ROLES][N_THREATS][N_COLUMNS];

/* The table's priority for a class of threat, or else the first layer of @hex. */
static inline int
threats_priority (const Situation *situation, HexId hex, Threat threat, Column column)
{
  int priority = threat_tables[situation->role][threat][column];

  return priority != 0 ? priority : situation->first_layer[hex];
}

/* Both whole maps, from 0 to 100. */
void threats_draw_maps (const Situation *situation,
                        const Exchange *exchange,
                        guint8 *offence,
                        guint8 *defence);
