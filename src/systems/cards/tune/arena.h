/* A scenario to train on, with the working space for it. */
#pragma once

#include "core/scenario/scenario.h"
#include "systems/cards/tune/school.h"

typedef struct Arena Arena;

/* Of the games so far. */
typedef struct
{
  int games;
  int comparisons;
  int scripted; /* the games against a script, */
  int wins;     /* and the learner's wins of those */
} Tally;

Arena *arena_new (const Scenario *scenario, School *school);
void arena_free (Arena *arena);
/* Plays a game, and gives its lessons to the school. */
void arena_play (Arena *arena, Tally *tally);
