/* Where the scripts send each unit. `recruit` is frozen, and so is this. */
#pragma once

#include "systems/cards/ai/situation.h"

/* One thread's working space. */
typedef struct
{
  Situation *situation;
  int appeals[MAX_GOALS]; /* in half hexes of marching */
  int best_prize;         /* among the foes */
  int hunt_appeal;
  /* These two are filled in when they are first needed, even through a const pointer. */
  gint16 *hunts;  /* [gait * n_hexes + hex] */
  guint8 *hunted; /* by gait */
} Errands;

typedef struct
{
  UnitId unit;
  int goal;     /* as in Routes, or GOAL_HUNT; or GOAL_NONE, and then it makes for */
  HexId quarry; /* this hex, or stays put for HEX_NONE */
} Errand;

#define GOAL_HUNT (-2)

/* @routes must outlive it. */
Errands *errands_new (const Routes *routes);
void errands_free (Errands *errands);
/* Reads the situation of the side that decides. */
void errands_read (Errands *errands, const CardState *state);

Errand errand_choose (const Errands *errands, UnitId unit, HexId from);
int errand_distance (const Errands *errands, const Errand *errand, HexId hex);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errands, errands_free)
