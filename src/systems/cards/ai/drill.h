/* `veteran` in a playout, where weighing every order of every unit for each action would be too
 * slow. It weighs all once a round, and then only the units that seemed best. A march is carried
 * through as it was planned. */
#pragma once

#include "systems/cards/ai/veteran.h"

/* Working space for one thread. */
typedef struct
{
  int round; /* in which all were last weighed, or -1 */
  Order best[CARD_MAX_PIECES];
  UnitId marcher;
  UnitSet seen; /* the enemies, when it set out */
  int n_hexes;
  HexId hexes[MAX_MOVES]; /* that it has still to step into, from last to first */
} Drill;

/* Before a playout. */
void drill_reset (Drill *drill);
/* Notes the way of @order, whose action the caller then plays. @veteran must have appraised
 * @state, or one that differs only by actions of the same round. */
void drill_set_out (Drill *drill, Veteran *veteran, const CardState *state, const Order *order);
/* The next step of that way, or of a better one if an enemy has come into sight. */
gboolean drill_go_on (Drill *drill, Veteran *veteran, const CardState *state, CardAction *step);
CardAction drill_choose (Drill *drill, Veteran *veteran, const CardState *state);
