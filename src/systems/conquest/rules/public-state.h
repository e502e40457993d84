/* The turn, and how the sides stand to each other. */
#pragma once

#include "systems/conquest/scenario/world.h"

/* What every side knows, but for the offers between others: see public_state_known_to(). */
typedef struct
{
  int turn;
  SideId side;      /* whose phase it is, or SIDE_NONE once the game is over */
  SideId winner;    /* SIDE_NONE until then, and for a draw */
  SideMask winners; /* with those who share the win */
  SideMask out;
  Stances stances;
} PublicState;

/* A side is its own ally, and neutrals are nobody's. */
static inline gboolean
sides_allied (const PublicState *public_state, SideId a, SideId b)
{
  return a != SIDE_NONE && b != SIDE_NONE &&
         (a == b || (public_state->stances.of[a][b] == STANCE_ALLY &&
                     public_state->stances.of[b][a] == STANCE_ALLY));
}

static inline SideMask
side_allies (const PublicState *public_state, SideId side, int n_sides)
{
  SideMask allies = 0;

  for (SideId other = 0; other < n_sides; other++)
    if (sides_allied (public_state, side, other))
      allies |= side_bit (other);
  return allies;
}

static inline gboolean
sides_at_war (const PublicState *public_state, SideId a, SideId b)
{
  return a != SIDE_NONE && b != SIDE_NONE && a != b &&
         (public_state->stances.of[a][b] == STANCE_WAR ||
          public_state->stances.of[b][a] == STANCE_WAR);
}

/* The allies of @side that are still in the game, without itself. */
static inline SideMask
side_other_allies (const PublicState *public_state, SideId side, int n_sides)
{
  return side_allies (public_state, side, n_sides) & ~side_bit (side) & ~public_state->out;
}

/* Whether @side can attack a unit of @other, which may be neutral, without starting a war. */
static inline gboolean
side_may_attack (const PublicState *public_state, SideId side, SideId other)
{
  return other == SIDE_NONE || sides_at_war (public_state, side, other);
}

/* What holds between two different sides: the less friendly of their stances. */
static inline Stance
sides_relation (const PublicState *public_state, SideId a, SideId b)
{
  return MIN (public_state->stances.of[a][b], public_state->stances.of[b][a]);
}

/* Without the offers that other sides have made to each other. */
static inline PublicState
public_state_known_to (const PublicState *public_state, SideId side, int n_sides)
{
  PublicState known = *public_state;

  for (SideId a = 0; a < n_sides; a++)
    for (SideId b = 0; b < n_sides; b++)
      if (a != side && b != side)
        known.stances.of[a][b] = sides_relation (public_state, a, b);
  return known;
}
