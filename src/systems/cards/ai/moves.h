/* Describes moving, entering, setting up and exiting to the network of orders. */
#pragma once

#include "systems/cards/ai/appraisal.h"

/* What all the moves of one unit share. */
typedef struct
{
  UnitId unit;
  HexId hex; /* HEX_NONE in the wing */
  const BoardUnit *type;
  int steps;
  Purpose purpose;
  Course course;
  int distance; /* to go; from the wing, by the best entry hex */
  Exposure here;
  int command;           /* as from formation_cohesion() */
  gboolean must_stay;    /* it alone keeps a foe out of an objective that decides the game */
  gboolean is_committed; /* it is on its way, and nothing nearby calls for turning back */
  Duels duels;
} Mover;

/* Fills @mover, which is good until the plan is next asked for a course. */
void moves_describe_mover (Appraisal *appraisal, UnitId unit, Mover *mover, NetInputs *inputs);
Findings
moves_describe (const Appraisal *appraisal, const Mover *mover, HexId to, NetInputs *inputs);
Findings moves_describe_exit (const Appraisal *appraisal, const Mover *mover, NetInputs *inputs);

/* Whether a move would only take it away from its purpose, and need not be weighed. */
static inline gboolean
moves_strays (const Mover *mover, const Board *board, HexId to)
{
  return mover->is_committed && course_distance (mover->course, to) > mover->distance &&
         board->hexes[to].objective == OBJECTIVE_NONE;
}

/* In quarters of its allowance, for a gain in distance. */
static inline int
moves_stride (const BoardUnit *type, int gained)
{
  return type->move <= 1
             ? 4 * CLAMP (gained, -1, 1)
             : CLAMP ((4 * gained + (gained > 0 ? type->move - 1 : 0)) / type->move, -4, 4);
}
