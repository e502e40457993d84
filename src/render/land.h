/* The country that a scenario's hexes stand for, as smooth functions of position. Nothing here
 * depends on what is being drawn, which is why tiles join. */
#pragma once

#include "base/rng.h"
#include "core/scenario/scenario.h"
#include "render/layout.h"

/* A bit for each Look, or for each of a system's own kinds of ground. The last two bits say how
 * little is known of a hex. */
typedef guint64 LookSet;
#define LOOKS(look) ((LookSet) 1 << (look))
#define MAX_LOOK_BITS 62
#define LOOKS_UNWATCHED LOOKS (MAX_LOOK_BITS)
#define LOOKS_UNEXPLORED LOOKS (MAX_LOOK_BITS + 1)
#define SETTLED_LOOKS (LOOKS (LOOK_VILLAGE) | LOOKS (LOOK_TOWN))
#define HIGH_LOOKS (LOOKS (LOOK_HILL) | LOOKS (LOOK_MOUNTAIN))

/* What a hex has besides its looks. Sets of directions have a bit for each. It has no padding, so
 * that two can be compared as bytes. */
typedef struct
{
  guint8 sides[N_DIRECTIONS]; /* what runs along each, as its system numbers them, or 0 */
  guint8 roads[N_ROAD_LOOKS]; /* the directions in which one of each look leaves */
  guint8 decked;              /* those in which it is on a bridge all through the hex */
  guint8 bridges;             /* those in which it crosses the side by a bridge */
  guint8 fords;               /* by a way that only some can take */
  guint8 dead_ends;           /* not at all */
} Features;

typedef struct
{
  const Grid *grid;
  LookSet *looks;     /* for each hex */
  guint8 *links;      /* as scenario_road_links() */
  Features *features; /* for each hex; NULL in a land that has neither these nor roads */
} Land;

/* The three hexes round a point, and how much of each it takes after. */
typedef struct
{
  LookSet looks[3];
  float weights[3];
} Blend;

void land_clear (Land *land);

/* HEX_NONE past an edge. */
HexId land_hex (const Land *land, Cell cell);
/* Past the edge, open country carries on where all the hexes next to it have the same, and the
 * edges of a map in rows go on for ever. */
LookSet land_looks (const Land *land, Cell cell);
/* All zero past an edge. */
const Features *land_features (const Land *land, Cell cell);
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
