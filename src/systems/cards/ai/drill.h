/* `veteran` in a playout of format 2, where weighing every march of every unit for each action
 * would be too slow. It weighs all once a round, and then only the units that seemed best. A march
 * is carried through as it was planned. */
#pragma once

#include "systems/cards/ai/veteran.h"

/* Working space for one thread. */
typedef struct
{
  int round; /* in which all were last weighed, or -1 */
  int values[CARD_MAX_PIECES];
  CardAction actions[CARD_MAX_PIECES];
  HexId ends[CARD_MAX_PIECES];
  UnitId marcher;
  int n_hexes;
  HexId hexes[MAX_MOVES]; /* that it has still to step into, from last to first */
} Drill;

/* Before a playout, whose first action may be the first step of a march. */
void drill_reset (Drill *drill);
CardAction drill_choose (Drill *drill, Veteran *veteran, const CardState *state);
