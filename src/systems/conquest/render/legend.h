/* How each terrain type of a conquest period is drawn. */
#pragma once

#include "render/land.h"

/* In the order in which they are laid over each other. */
typedef enum
{
  MOTIF_GRASS,
  MOTIF_CROPS,
  MOTIF_STIPPLE,
  MOTIF_SAND,
  MOTIF_PAVING,
  MOTIF_MARSH,
  MOTIF_HILLS,
  MOTIF_MOUNTAINS,
  MOTIF_FOREST,
  MOTIF_JUNGLE,
  MOTIF_ICE,
  MOTIF_VOID,
  MOTIF_SHALLOWS,
  MOTIF_SEA,
  N_MOTIFS,
} Motif;

typedef struct
{
  Motif motif;
  guint32 color;
} Ground;

/* In a world's LookSet, bit n stands for ground n. */
#define MAX_GROUNDS MAX_LOOK_BITS
#define LOOKS_EXPLORED (LOOKS_UNWATCHED - 1)

#define UNEXPLORED_COLOR 0x2f3236
/* What is not watched loses this share of its colour, and is then shaded. */
#define VEIL_FADE 0.38
#define VEIL_COLOR 0x23262e
#define VEIL_ALPHA 0.27

typedef struct
{
  int count;
  Ground grounds[MAX_GROUNDS];
} Legend;

void legend_init (Legend *legend, const Scenario *scenario);
/* The ground of a terrain type. Types past the last ground share it. */
int legend_ground (const Legend *legend, int terrain);
LookSet legend_looks (const Legend *legend, Motif motif);
