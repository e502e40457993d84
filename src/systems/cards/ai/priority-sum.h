/* What priority.c shares with the terms that only format 2 has. */
#pragma once

#include "systems/cards/ai/bearing.h"
#include "systems/cards/ai/errand.h"
#include "systems/cards/ai/priority.h"

/* A priority being added up. */
typedef struct
{
  const Situation *situation;
  int *amounts;
  Verdict verdict;
} Sum;

/* What all the moves of one unit share. */
typedef struct
{
  UnitId unit;
  HexId hex; /* HEX_NONE in the wing */
  const BoardUnit *type;
  int steps;
  Errand errand;
  int distance; /* to go; from the wing, by the best entry hex */
  int danger;
  Aim aim;
  const Nearby *nearby; /* NULL in format 1 */
  int command;          /* as from formation_cohesion() */
} Mover;

static inline void
add (Sum *sum, int weight, int amount)
{
  sum->verdict.value += sum->situation->role_weights[weight] * amount;
  if (G_UNLIKELY (sum->amounts != NULL))
    sum->amounts[weight] += amount;
}

/* Each gives the verdict of @sum with its terms added. If they took the address of a sum, every
 * playout would have to keep it in memory. */
Verdict extras_add_activation (Sum sum, UnitId unit);
Verdict extras_add_leaving (Sum sum, const Mover *mover);
/* @aim and @danger are those in @to. */
Verdict extras_add_move (Sum sum, const Mover *mover, HexId to, int gained, Aim aim, int danger);
/* @chance is in twentieths. */
Verdict extras_add_fire (Sum sum, CardAction action, int chance);
