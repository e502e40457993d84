/* Putting a conquest scenario together. Any thread may call these. Those that can fail return FALSE
 * or NULL after adding an error to @problems. The same arguments give the same world everywhere. */
#pragma once

#include "base/rng.h"
#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"
#include "systems/conquest/scenario/twins.h"
#include "systems/conquest/scenario/world.h"

typedef struct
{
  int width;
  int height;
  int n_sides;
  guint64 seed;
  gboolean uneven; /* two sides do not get the same land: see twins.h */
} WorldPlan;

#define WORLD_PLAN_USUAL ((WorldPlan){ 60, 30, 2, 1, FALSE })

/* A random world, ready to play. */
Scenario *setup_generate (const Period *period, WorldPlan plan, Problems *problems);

/* Makes a new scenario a conquest one with fog, and gives it the period's terrain types and
 * domains. */
void setup_use_period (Scenario *scenario, const Period *period);
/* Whether the period has the types that any game needs. */
gboolean setup_check_period (const Period *period, Problems *problems);
void setup_add_side (Scenario *scenario, const char *name);
/* Adds sides, with names from the period, until there are @n_sides. */
void setup_fill_sides (Scenario *scenario, int n_sides, Rng *rng);
/* A column round which a map @width wide can be turned. */
int setup_choose_pivot (const Period *period, int width, Rng *rng);
/* Replaces the map, with one of twin hexes unless @pivot is PIVOT_NONE. */
gboolean setup_make_terrain (Scenario *scenario,
                             int width,
                             int height,
                             int pivot,
                             Rng *rng,
                             Problems *problems);
/* Replaces the units with a country for each side, and neutrals. */
gboolean setup_populate (Scenario *scenario, Rng *rng, Problems *problems);
/* The same in pairs, for two sides on a map that was made with @pivot. */
gboolean setup_populate_twins (Scenario *scenario, int pivot, Rng *rng, Problems *problems);
/* Terrain and then units, on as many maps as it takes to find room, within reason. */
gboolean setup_make_world (Scenario *scenario, WorldPlan plan, Rng *rng, Problems *problems);
/* Gives each side that owns nothing a neutral unit of the period's first type. */
gboolean setup_adopt_neutrals (Scenario *scenario, Rng *rng, Problems *problems);
/* Names the placed units whose types are `named`. */
void setup_name_units (World *world, Rng *rng);

/* The numbers below @count in a random order. The caller frees them. */
int *shuffled_numbers (int count, Rng *rng);
