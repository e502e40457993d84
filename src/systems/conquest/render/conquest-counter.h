/* A world's counters. Places are round, and everything else is square. */
#pragma once

#include "render/counter.h"
#include "systems/conquest/render/figure.h"

/* The scale at which a counter, which is alone in its hex, fills it well. */
#define WORLD_COUNTER_SCALE 1.25
#define NEUTRAL_COLOR 0xe4e1d6

typedef struct G_GNUC_MAY_ALIAS
{
  Figure figure;
  char label[4]; /* the type's letter, where the figure does not tell it */
  int health;    /* percent of its hit points; 0 shows no bar */
  int cargo;     /* how many occupants; 0 shows none */
  char note[8];  /* a short tag, such as the turns of work left */
} ConquestFace;

#define conquest_face(counter) COUNTER_FACE (counter, ConquestFace)

Counter counter_for_figure (Figure figure, guint32 color);
/* SIDE_NONE is neutral. */
Counter counter_for_type (const Scenario *scenario, int type, SideId side);
