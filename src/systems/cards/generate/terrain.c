/* Puts the sketched country into the scenario, with the types that it needs. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

#define SOUTH 3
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

/* The type with that id, which is added when it is first needed. */
static int
edge_type (Sketch *sketch, const char *id, const char *name, EdgeType type)
{
  int known = card_scenario_find_edge_type (sketch->cards, id);

  if (known >= 0)
    return known;
  type.id = g_strdup (id);
  type.name = g_strdup (name);
  g_array_append_val (sketch->cards->edge_types, type);
  return (int) sketch->cards->edge_types->len - 1;
}

static int
water_type (Sketch *sketch, gboolean is_river)
{
  EdgeType river = { .look = EDGE_RIVER, .closed_to = { TRUE, TRUE } };
  EdgeType stream = { .look = EDGE_STREAM, .cost = 1 };

  if (is_river && sketch->river == RIVER_DEEP)
    return edge_type (sketch, "river", _ ("River"), river);
  /* Horses wade where tanks cannot. */
  stream.closed_to[CLASS_ARMORED] = is_river && sketch->age == AGE_TANKS;
  return edge_type (sketch, "stream", _ ("Stream"), stream);
}

static void
lay_water (Sketch *sketch)
{
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId next = grid_neighbour (sketch->grid, hex, direction);
        gboolean is_river = next != HEX_NONE && river_is_crossed (sketch, hex, next);

        if (is_river || (sketch->brook[hex] & (1 << direction)))
          scenario_set_edge (sketch->scenario, hex, direction, water_type (sketch, is_river));
      }
}

static gboolean
suits_ford (const Sketch *sketch, HexId hex)
{
  return hex != HEX_NONE && !sketch->on_road[hex] && sketch->ground[hex] != GROUND_MARSH &&
         sketch->brook[hex] == 0;
}

/* On the south side of a hex, since that is where the map prints its name. */
static void
lay_ford (Sketch *sketch)
{
  EdgeType ford = { .look = EDGE_STREAM, .cost = 1 };
  HexNumbers merits = { 0 };

  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    {
      HexId next = grid_neighbour (sketch->grid, hex, SOUTH);
      gboolean suits = suits_ford (sketch, hex) && suits_ford (sketch, next) &&
                       river_is_crossed (sketch, hex, next);

      merits.at[hex] =
          suits ? sketch_distance (sketch, hex, sketch->towns, sketch->n_towns) : G_MININT;
    }
  sketch->ford = sketch_best (sketch, &merits);
  if (sketch->ford != HEX_NONE)
    scenario_set_edge (sketch->scenario, sketch->ford, SOUTH,
                       edge_type (sketch, "ford", _ ("Ford"), ford));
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
  lay_water (sketch);
  if (sketch->river == RIVER_DEEP && sketch_chance (sketch, 70))
    lay_ford (sketch);
  sketch->cards->uphill_cover = sketch_chance (sketch, 75);
  sketch->cards->climb = sketch_chance (sketch, 50);
}
