/* The turn, and how the sides stand to each other. */
#pragma once

#include "scenario/conquest/world.h"

/* What every side knows, but for the offers between others: see affairs_known_to(). */
typedef struct
{
  int turn;
  SideId side;      /* whose phase it is, or SIDE_NONE once the game is over */
  SideId winner;    /* SIDE_NONE until then, and for a draw */
  SideMask winners; /* with those who share the win */
  SideMask out;
  Stances stances;
} Affairs;

/* A side is its own ally, and neutrals are nobody's. */
static inline gboolean
affairs_allied (const Affairs *affairs, SideId a, SideId b)
{
  return a != SIDE_NONE && b != SIDE_NONE &&
         (a == b ||
          (affairs->stances.of[a][b] == STANCE_ALLY && affairs->stances.of[b][a] == STANCE_ALLY));
}

static inline gboolean
affairs_at_war (const Affairs *affairs, SideId a, SideId b)
{
  return a != SIDE_NONE && b != SIDE_NONE && a != b &&
         (affairs->stances.of[a][b] == STANCE_WAR || affairs->stances.of[b][a] == STANCE_WAR);
}

/* What holds between two different sides: the less friendly of their stances. */
static inline Stance
affairs_relation (const Affairs *affairs, SideId a, SideId b)
{
  return MIN (affairs->stances.of[a][b], affairs->stances.of[b][a]);
}

/* Without the offers that other sides have made to each other. */
static inline Affairs
affairs_known_to (const Affairs *affairs, SideId side, int n_sides)
{
  Affairs known = *affairs;

  for (SideId a = 0; a < n_sides; a++)
    for (SideId b = 0; b < n_sides; b++)
      if (a != side && b != side)
        known.stances.of[a][b] = affairs_relation (affairs, a, b);
  return known;
}
