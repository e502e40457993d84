/* Puts the sketched country into the scenario, with the types that it needs. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

#define HIDING .rough = TRUE, .conceals = TRUE

static const struct
{
  const char *id;
  const char *name;
  char letter;
  Look look;
  TerrainEffects effects;
} grounds[N_GROUNDS] = {
  [GROUND_CLEAR] = { "clear", N_ ("Clear"), '.', LOOK_FIELDS, { 0 } },
  [GROUND_HEDGEROWS] = { "bocage",
                         N_ ("Bocage"),
                         'b',
                         LOOK_HEDGEROWS,
                         { .cover = 1, .extra_cost = { 1, 0 } } },
  [GROUND_ORCHARD] = { "orchard",
                       N_ ("Orchard"),
                       'o',
                       LOOK_ORCHARD,
                       { .cover = 1, .conceals = TRUE } },
  [GROUND_WOODS] = { "woods",
                     N_ ("Woods"),
                     'w',
                     LOOK_WOODS,
                     { .cover = 1, HIDING, .extra_cost = { 1, 0 } } },
  [GROUND_MARSH] = { "marsh",
                     N_ ("Marsh"),
                     'm',
                     LOOK_MARSH,
                     { .closed_to = { TRUE, FALSE }, .extra_cost = { 0, 1 } } },
  [GROUND_HILL] = { "hill",
                    N_ ("Hill"),
                    'h',
                    LOOK_HILL,
                    { .cover = 1, .range_bonus = 1, .rough = TRUE } },
  [GROUND_VILLAGE] = { "village", N_ ("Village"), 'v', LOOK_VILLAGE, { .cover = 1, HIDING } },
  [GROUND_TOWN] = { "town", N_ ("Town"), 'T', LOOK_TOWN, { .cover = 2, HIDING } },
  [GROUND_RIVER] = { "river", N_ ("River"), '~', LOOK_WATER, { .closed_to = { TRUE, TRUE } } },
  [GROUND_BRIDGE] = { "bridge", N_ ("Bridge"), '=', LOOK_WATER, { 0 } },
};

static void
add_type (Sketch *sketch, Ground ground)
{
  GArray *types = sketch->scenario->terrain_types;
  TerrainEffects *effects = &sketch->cards->effects[types->len];
  TerrainType type = {
    .id = g_strdup (grounds[ground].id),
    .name = g_strdup (_ (grounds[ground].name)),
    .letter = grounds[ground].letter,
    .look = grounds[ground].look,
  };

  *effects = grounds[ground].effects;
  if (sketch->plan.basic)
    memset (effects->extra_cost, 0, sizeof effects->extra_cost);
  if (ground == GROUND_RIVER && sketch->river == RIVER_WADED)
    effects->closed_to[CLASS_SOFT] = FALSE;
  g_array_append_val (types, type);
}

static int
add_edge_type (Sketch *sketch, const char *id, const char *name, EdgeType type)
{
  type.id = g_strdup (id);
  type.name = g_strdup (name);
  g_array_append_val (sketch->cards->edge_types, type);
  return (int) sketch->cards->edge_types->len - 1;
}

static void
lay_river (Sketch *sketch)
{
  gboolean deep = sketch->river == RIVER_DEEP;
  EdgeType river = { .look = EDGE_RIVER, .closed_to = { TRUE, TRUE } };
  EdgeType stream = { .look = EDGE_STREAM, .cost = 1 };

  /* Horses wade where tanks cannot. */
  stream.closed_to[CLASS_ARMORED] = sketch->age == AGE_TANKS;

  int type = deep ? add_edge_type (sketch, "river", _ ("River"), river)
                  : add_edge_type (sketch, "stream", _ ("Stream"), stream);

  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId next = grid_neighbour (sketch->grid, hex, direction);

        if (next != HEX_NONE && river_is_crossed (sketch, hex, next))
          scenario_set_edge (sketch->scenario, hex, direction, type);
      }
}

void
terrain_lay (Sketch *sketch)
{
  GArray *types = sketch->scenario->terrain_types;

  for (Ground ground = 0; ground < N_GROUNDS; ground++)
    {
      gboolean used = FALSE;

      for (HexId hex = 0; hex < sketch->n_hexes; hex++)
        if (sketch->ground[hex] == ground)
          {
            sketch->scenario->terrain[hex] = (guint8) types->len;
            used = TRUE;
          }
      if (used)
        add_type (sketch, ground);
    }
  if (sketch->plan.basic)
    return;
  if (sketch->river != RIVER_NONE)
    lay_river (sketch);
  sketch->cards->uphill_cover = sketch_chance (sketch, 75);
  sketch->cards->climb = sketch_chance (sketch, 50);
}
