/* The country that a scenario's hexes stand for, as smooth functions of position. Private to
 * src/render. Nothing here depends on what is being drawn, which is why tiles join. */
#pragma once

#include "base/rng.h"
#include "core/scenario/scenario.h"
#include "render/layout.h"

/* A bit for each Look or, in a conquest world, as world/legend.h says. */
typedef guint64 LookSet;
#define LOOKS(look) ((LookSet) 1 << (look))
#define SETTLED_LOOKS (LOOKS (LOOK_VILLAGE) | LOOKS (LOOK_TOWN))
#define HIGH_LOOKS (LOOKS (LOOK_HILL) | LOOKS (LOOK_MOUNTAIN))

typedef struct
{
  const Grid *grid;
  LookSet *looks; /* for each hex: its own look, and the sand or snow that it stands in */
  guint8 *links;  /* as scenario_road_links() */
} Land;

/* The three hexes round a point, and how much of each it takes after. */
typedef struct
{
  LookSet looks[3];
  float weights[3];
} Blend;

/* @scenario must outlive @land. */
void land_init (Land *land, const Scenario *scenario);
void land_clear (Land *land);

/* HEX_NONE past an edge. */
HexId land_hex (const Land *land, Cell cell);
/* Past the edge, open country carries on where all the hexes next to it have the same, and a
 * world's poles go on for ever. */
LookSet land_looks (const Land *land, Cell cell);
Blend land_blend (const Land *land, Point point);
/* From 1 in the middle of hexes with one of @looks, through a half near their edge, to 0. */
double blend_share (const Blend *blend, LookSet looks);
double land_share (const Land *land, Point point, LookSet looks);

/* Dice that always fall the same way for one place and @purpose. */
Rng dice_at (int x, int y, int purpose);
double dice_between (Rng *dice, double low, double high);
/* Smooth noise from -1 to 1, with bumps about @size across. */
double noise_at (Point point, double size, int purpose);
/* The same, meeting itself round a map that wraps. */
double land_noise (const Land *land, Point point, double size, int purpose);
