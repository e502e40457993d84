/* Putting a conquest scenario together. Any thread may call these. Those that can fail return FALSE
 * or NULL after adding an error to @problems. The same arguments give the same world everywhere. */
#pragma once

#include "base/rng.h"
#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"
#include "systems/conquest/scenario/twins.h"
#include "systems/conquest/scenario/world-style.h"

typedef struct
{
  int width;
  int height;
  int n_sides;
  guint64 seed;
  gboolean uneven; /* the sides do not get the same land: see twins.h */
} WorldPlan;

#define WORLD_PLAN_USUAL ((WorldPlan){ 60, 30, 2, 1, FALSE })

/* A random world, ready to play. */
Scenario *setup_generate (const Period *period, WorldPlan plan, Problems *problems);
Scenario *setup_generate_styled (const Period *period,
                                 WorldPlan plan,
                                 const WorldStyle *style,
                                 Problems *problems);

/* Makes a new scenario a conquest one with fog, and gives it the period's terrain types and
 * domains. */
void setup_use_period (Scenario *scenario, const Period *period);
/* Whether the period has the types that any game needs. */
gboolean setup_check_period (const Period *period, Problems *problems);
void setup_add_side (Scenario *scenario, const char *name);
/* Adds sides, with names from the period, until there are @n_sides. */
void setup_fill_sides (Scenario *scenario, int n_sides, Rng *rng);
/* Puts the sides that are named after their colors into the user's language. */
void setup_translate_sides (Scenario *scenario);
/* One under which each hex of a map @width wide has @copies. */
Symmetry setup_choose_symmetry (const Period *period,
                                const WorldStyle *style,
                                int width,
                                int copies,
                                Rng *rng);
/* Replaces the map. Its width is rounded to a multiple of the repeats. */
gboolean setup_make_terrain (Scenario *scenario,
                             WorldPlan plan,
                             const WorldStyle *style,
                             Symmetry symmetry,
                             Rng *rng,
                             Problems *problems);
/* The percentage of land in the period's usual worlds. */
int setup_usual_land (const Scenario *scenario);
/* Replaces the units with a country for each side, and neutrals, on a map that has @symmetry. */
gboolean setup_populate (Scenario *scenario,
                         const WorldStyle *style,
                         Symmetry symmetry,
                         Rng *rng,
                         Problems *problems);
/* Terrain and then units, on as many maps as it takes to find room, within reason. This and the
 * last leave world_style_apply_to_sides() to the caller. */
gboolean setup_make_world (Scenario *scenario,
                           WorldPlan plan,
                           const WorldStyle *style,
                           Rng *rng,
                           Problems *problems);
/* With all that is on its hex. It starts on the period's first product. */
void setup_give_neutral (World *world, int unit, SideId side);
/* Gives each side that owns nothing a neutral unit of the period's first type. */
gboolean setup_adopt_neutrals (Scenario *scenario, Rng *rng, Problems *problems);
/* Names the placed units whose types are `named`. */
void setup_name_units (World *world, Rng *rng);

/* The numbers below @count in a random order. The caller frees them. */
int *shuffled_numbers (int count, Rng *rng);
