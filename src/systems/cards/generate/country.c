/* Heights, towns and what grows between them. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

#define VALLEY_WIDTH 3
#define CRAMPED_HEXES 54

/* How many hexes in a hundred are of each kind. */
typedef struct
{
  int high;
  int woods;
  int hedgerows;
  int orchard;
  int marsh;
  const char *description;
} Landscape;

static const Landscape landscapes[] = {
  { 16, 15, 0, 6, 2, N_ ("The country is open farmland, with long fields of fire.") },
  { 14, 10, 20, 5, 0, N_ ("The country is cut up by hedgerows, which give good cover.") },
  { 18, 30, 0, 0, 3, N_ ("Thick woods hide much of the country.") },
  { 7, 12, 4, 5, 10, N_ ("The country is low and wet.") },
  { 32, 17, 4, 0, 0, N_ ("Hills overlook much of the country.") },
};

/* From the hexes on either bank, up to VALLEY_WIDTH. */
static int
river_distance (const Sketch *sketch, HexId hex)
{
  int nearest = sketch->brook[hex] != 0 ? 0 : VALLEY_WIDTH;

  for (HexId other = 0; other < sketch->n_hexes; other++)
    if (sketch->bed[other])
      nearest = MIN (nearest, grid_distance (sketch->grid, hex, other) -
                                  (!sketch->plan.basic && !sketch->far_bank[hex]));
  return nearest;
}

static void
raise_land (Sketch *sketch)
{
  sketch_noise (sketch, 2, &sketch->height);
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    {
      int distance = river_distance (sketch, hex);

      /* Heights are wasted where nobody fights. */
      if (sketch_rim_distance (sketch, hex) == 0)
        sketch->height.at[hex] = sketch->height.at[hex] * 2 / 3;
      sketch->height.at[hex] =
          distance == 0 ? 0 : (sketch->height.at[hex] + 100) * (distance + 2) / (VALLEY_WIDTH + 2);
    }
}

/* In lines of hexes, from where the battle needs its chief town. */
static int
distance_from_heart (const Sketch *sketch, HexId hex)
{
  static const int percents[] = {
    [SKIRMISH_ASSAULT] = 64, [SKIRMISH_MEETING] = 50, [SKIRMISH_BREAKTHROUGH] = 54
  };
  int along = 100 * sketch_depth (sketch, hex) - percents[sketch->plan.kind] * (sketch->length - 1);
  int across = 100 * sketch_file (sketch, hex) - 50 * (sketch->breadth - 1);

  return (2 * ABS (along) + ABS (across)) / 100;
}

/* People settle low down, by the river, and away from each other. */
static HexId
find_site (Sketch *sketch)
{
  int least_room = sketch->n_hexes < CRAMPED_HEXES ? 2 : 3;
  HexNumbers merits = { 0 };

  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    {
      int room = sketch_distance (sketch, hex, sketch->towns, sketch->n_towns);
      int merit = sketch_roll (sketch, 0, 300) - sketch->height.at[hex] / 4;

      if (sketch->ground[hex] != GROUND_CLEAR || room < least_room ||
          sketch_rim_distance (sketch, hex) == 0)
        merits.at[hex] = G_MININT;
      else if (sketch->n_towns == 0)
        merits.at[hex] = merit - 150 * distance_from_heart (sketch, hex);
      else
        merits.at[hex] = merit + 120 * MIN (room, 4);
    }
  return sketch_best (sketch, &merits);
}

static void
add_suburb (Sketch *sketch, HexId town, Ground ground)
{
  HexId next = grid_neighbour (sketch->grid, town, sketch_roll (sketch, 0, N_DIRECTIONS - 1));

  if (sketch->ground[next] == GROUND_CLEAR && sketch->far_bank[next] == sketch->far_bank[town])
    sketch->ground[next] = ground;
}

static void
found_towns (Sketch *sketch)
{
  int wanted = MIN (SKETCH_MAX_TOWNS, 2 + sketch->n_hexes / 30 + sketch_roll (sketch, 0, 1));

  while (sketch->n_towns < wanted)
    {
      HexId site = find_site (sketch);

      if (site == HEX_NONE)
        break;
      sketch->ground[site] = sketch->n_towns % 6 == 0 ? GROUND_TOWN : GROUND_VILLAGE;
      sketch->towns[sketch->n_towns++] = site;
    }
  for (int i = sketch_roll (sketch, 0, MIN (4, sketch->n_hexes / 60)); i > 0; i--)
    add_suburb (sketch, sketch->towns[0], GROUND_TOWN);
}

/* Takes the best of the clear hexes out of @merits. */
static HexId
take_clear (const Sketch *sketch, HexNumbers *merits)
{
  HexId hex = sketch_best (sketch, merits);

  for (; hex != HEX_NONE; hex = sketch_best (sketch, merits))
    {
      merits->at[hex] = G_MININT;
      if (sketch->ground[hex] == GROUND_CLEAR)
        break;
    }
  return hex;
}

/* In clumps, which seek height or shun it by the sign of @climbing. */
static void
plant (Sketch *sketch, Ground ground, int percent, int climbing)
{
  HexNumbers merits;

  sketch_noise (sketch, 1, &merits);
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    {
      merits.at[hex] += sketch->height.at[hex] * climbing / 10;
      if (ground == GROUND_ORCHARD)
        merits.at[hex] -= 300 * sketch_distance (sketch, hex, sketch->towns, sketch->n_towns);
    }
  for (int left = sketch->n_hexes * percent / 100; left > 0; left--)
    {
      HexId hex = take_clear (sketch, &merits);

      if (hex != HEX_NONE)
        sketch->ground[hex] = ground;
    }
}

static gboolean
is_summit (const Sketch *sketch, HexId hex)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId next = grid_neighbour (sketch->grid, hex, direction);

      if (next == HEX_NONE || sketch->height.at[next] > sketch->height.at[hex])
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_on_plateau (const Sketch *sketch, HexId hex)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId next = grid_neighbour (sketch->grid, hex, direction);

      if (next != HEX_NONE && scenario_level_at (sketch->scenario, next) == 0)
        return FALSE;
    }
  return scenario_level_at (sketch->scenario, hex) > 0;
}

/* The highest hexes become hills in a basic battle, and else get levels. */
static void
raise_hills (Sketch *sketch, int percent)
{
  HexNumbers merits = sketch->height;

  for (int left = sketch->n_hexes * percent / (sketch->plan.basic ? 250 : 100); left > 0; left--)
    {
      HexId hex = sketch->plan.basic ? take_clear (sketch, &merits) : sketch_best (sketch, &merits);

      merits.at[hex] = G_MININT;
      if (sketch->plan.basic)
        sketch->ground[hex] = GROUND_HILL;
      else
        scenario_set_level (sketch->scenario, hex, 1);
      if (sketch->n_hills < MIN (SKETCH_MAX_HILLS, 1 + sketch->n_hexes / 80) &&
          is_summit (sketch, hex) &&
          sketch_distance (sketch, hex, sketch->towns, sketch->n_towns) > 1)
        sketch->hills[sketch->n_hills++] = hex;
    }
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    if (is_on_plateau (sketch, hex))
      scenario_set_level (sketch->scenario, hex, 2);
}

void
country_shape (Sketch *sketch)
{
  const Landscape *landscape = &landscapes[sketch_roll (sketch, 0, G_N_ELEMENTS (landscapes) - 1)];

  sketch->landscape = landscape->description;
  raise_land (sketch);
  found_towns (sketch);
  raise_hills (sketch, landscape->high);
  plant (sketch, GROUND_MARSH,
         sketch->river != RIVER_NONE ? landscape->marsh : landscape->marsh / 2, -25);
  plant (sketch, GROUND_WOODS, landscape->woods, 2);
  plant (sketch, GROUND_ORCHARD, landscape->orchard, 0);
  plant (sketch, GROUND_HEDGEROWS, landscape->hedgerows, -2);
}
