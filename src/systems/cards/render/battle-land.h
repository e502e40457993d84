/* A battle's scenario as the land that is drawn. */
#pragma once

#include "render/land.h"
#include "systems/cards/scenario/card-scenario.h"

/* Besides its looks, a hex has a bit for each level that it reaches, so that the land carries
 * levels on past its edge, and one if anything runs along a side of it. */
#define FIRST_LEVEL_BIT 16
#define LOOKS_UP_TO_LEVEL(level) ((LOOKS (level) - 1) << FIRST_LEVEL_BIT)
#define LEVEL_LOOKS LOOKS_UP_TO_LEVEL (CARD_MAX_LEVEL)
#define LOOKS_SIDED LOOKS (FIRST_LEVEL_BIT + CARD_MAX_LEVEL)

/* How Features number a hexside. */
#define SIDE_OF_LOOK(look) ((look) + 1)
#define LOOK_OF_SIDE(side) ((EdgeLook) ((side) -1))

/* @land points into @scenario. */
void battle_land_init (Land *land, const Scenario *scenario);

static inline int
looks_level (LookSet looks)
{
  return __builtin_popcountll (looks & LEVEL_LOOKS);
}

static inline gboolean
edge_look_is_water (EdgeLook look)
{
  return look == EDGE_RIVER || look == EDGE_STREAM;
}
