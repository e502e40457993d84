/* Random terrain: gradient noise on a cylinder, in integers, cut up by percentiles. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/setup.h"

#define ONE 1024      /* fixed point */
#define ROW_PITCH 887 /* rows are this far apart, in hex widths */
#define PERCENTILES 100

#define SMOOTH_BELOW 40 /* with less roughness than this, land gathers round one center */
#define POLAR_ROWS 5

#define ROUGHNESS_OF_CONTINENTS 80
#define ROUGHNESS_OF_ISLANDS 94
#define CONTINENT_WIDTH 30 /* with its ocean */
#define OCEAN_DEPTH (1400 * ONE)
#define MAINLAND_PULL (ONE / 5)
/* With more, they would run together. */
#define LAND_OF_ISLANDS 28

/* What is asked of one noise. */
typedef struct
{
  Symmetry symmetry;
  int roughness;
  gboolean is_altitude;
  Landform landform;
  int sea;        /* the percentage of the map that is to lie below... */
  int period_sea; /* ...this percentile of the period's */
} Relief;

typedef struct
{
  guint64 seed;
  int cells; /* round the world */
  int shift_x;
  int shift_y;
} Layer;

typedef struct
{
  int value;
  HexId hex;
} HexValue;

static int
corner (const Layer *layer, int column, int row, int dx, int dy)
{
  static const int slopes[][2] = { { 10, 0 },  { 9, 5 },   { 5, 9 },   { 0, 10 },
                                   { -5, 9 },  { -9, 5 },  { -10, 0 }, { -9, -5 },
                                   { -5, -9 }, { 0, -10 }, { 5, -9 },  { 9, -5 } };
  Rng rng = { layer->seed + (guint64) row * WORLD_MAX_SPAN + column % layer->cells };
  const int *slope = slopes[rng_below (&rng, G_N_ELEMENTS (slopes))];

  return slope[0] * dx + slope[1] * dy;
}

static int
blend (int from, int to, int share)
{
  int eased = share * share / ONE * (3 * ONE - 2 * share) / ONE;

  return from + (to - from) * eased / ONE;
}

static int
layer_at (const Layer *layer, const Grid *grid, Cell cell)
{
  int x = (cell.x * ONE + cell.y % 2 * ONE / 2) * layer->cells / grid->width + layer->shift_x;
  int y = cell.y * ROW_PITCH * layer->cells / grid->width + layer->shift_y;
  int column = x / ONE;
  int row = y / ONE;
  int dx = x % ONE;
  int dy = y % ONE;

  return blend (blend (corner (layer, column, row, dx, dy),
                       corner (layer, column + 1, row, dx - ONE, dy), dx),
                blend (corner (layer, column, row + 1, dx, dy - ONE),
                       corner (layer, column + 1, row + 1, dx - ONE, dy - ONE), dx),
                dy);
}

/* Larger worlds get somewhat larger continents, as well as more of them. */
static HexValue *
make_noise (const Grid *grid, int roughness, Rng *rng)
{
  int wavelength = (200 + (100 - roughness) * 65) * (180 + grid->width) / 24000;
  int cells = CLAMP (grid->width / MAX (wavelength, 1), 2, grid->width);
  int persistence = 40 + roughness * 3 / 10; /* a finer layer's height, as a percentage */
  HexValue *samples = g_new0 (HexValue, grid_size (grid));

  for (int height = 100; height == 100 || cells <= grid->width * 2 / 3;
       height = height * persistence / 100, cells *= 2)
    {
      Layer layer = { .seed = rng_next (rng), .cells = cells };

      layer.shift_x = rng_below (rng, ONE);
      layer.shift_y = rng_below (rng, ONE);
      for (HexId hex = 0; hex < grid_size (grid); hex++)
        samples[hex].value += layer_at (&layer, grid, grid_cell (grid, hex)) * height;
    }
  return samples;
}

/* Oceans run from pole to pole, at a slant. Where hexes have twins, two of them run through the
 * points round which the world turns, so that each continent has a twin too. */
static void
dig_oceans (HexValue *samples, const Grid *grid, Symmetry symmetry, Rng *rng)
{
  int step = symmetry.pivot != PIVOT_NONE || symmetry.repeats == 1 ? 2 : 1;
  int count = MAX (grid->width / (CONTINENT_WIDTH * step), 1) * step;
  int slant = rng_below (rng, ONE) - ONE / 2;
  int first = symmetry.pivot != PIVOT_NONE ? symmetry.pivot * ONE / 2 + ONE / 4
                                           : rng_below (rng, grid->width) * ONE;
  int span = grid->width * ONE / count;

  for (HexId hex = 0; hex < grid_size (grid); hex++)
    {
      Cell cell = grid_cell (grid, hex);
      int x =
          cell.x * ONE + cell.y % 2 * ONE / 2 - first - slant * (2 * cell.y - grid->height + 1) / 2;
      int beyond = (x % span + span) % span;
      int away = MIN (beyond, span - beyond) * 100 / span;

      samples[hex].value -= OCEAN_DEPTH / 15 * MAX (0, 15 - away);
    }
}

/* Coasts turn away from the poles instead of being cut off there. On a map that repeats, one
 * continent has to be a belt. */
static void
shape_altitude (HexValue *samples, const Grid *grid, const Relief *relief)
{
  int pull = relief->landform == LANDFORM_MAINLAND ? MAINLAND_PULL
                                                   : MAX (0, SMOOTH_BELOW - relief->roughness) * 6;

  for (HexId hex = 0; hex < grid_size (grid); hex++)
    {
      Cell cell = grid_cell (grid, hex);
      int polar =
          MAX (0, MIN (POLAR_ROWS, grid->height / 6) - MIN (cell.y, grid->height - 1 - cell.y));
      int dx = relief->symmetry.repeats > 1 ? 0 : (2 * cell.x - grid->width) * 100 / grid->width;
      int dy = (2 * cell.y - grid->height) * 100 / grid->height;

      samples[hex].value -= polar * polar * 14 * ONE + pull * (dx * dx + dy * dy);
    }
}

static int
compare_samples (const void *first, const void *second)
{
  const HexValue *a = first;
  const HexValue *b = second;

  if (a->value != b->value)
    return a->value < b->value ? -1 : 1;
  return a->hex - b->hex;
}

/* The sum of two noises is as good a noise, and has no seam. */
static void
add_twins (HexValue *samples, const Grid *grid, int pivot)
{
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    {
      HexId twin = twin_of (grid, pivot, hex);

      if (hex <= twin)
        samples[hex].value = samples[twin].value =
            (samples[hex].value + samples[twin].value) / 10 * 7;
    }
}

/* Stretches the period's percentiles below and above its sea level, so that both keep their mix. */
static int
percentile_of (const Relief *relief, int rank, int count)
{
  int wet = count * relief->sea / PERCENTILES;

  if (relief->sea == relief->period_sea)
    return rank * PERCENTILES / count;
  if (rank < wet)
    return rank * relief->period_sea / wet;
  return relief->period_sea + (rank - wet) * (PERCENTILES - relief->period_sea) / (count - wet);
}

static guint8 *
make_percentiles (const Grid *grid, const Relief *relief, Rng *rng)
{
  g_autofree HexValue *samples = make_noise (grid, MIN (relief->roughness, 100), rng);
  guint8 *percentiles = g_new0 (guint8, grid_size (grid));
  int inside = grid_size (grid) - 2 * grid->width;

  if (relief->symmetry.pivot != PIVOT_NONE)
    add_twins (samples, grid, relief->symmetry.pivot);
  if (relief->is_altitude)
    shape_altitude (samples, grid, relief);
  if (relief->landform == LANDFORM_CONTINENTS)
    dig_oceans (samples, grid, relief->symmetry, rng);
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    samples[hex].hex = hex;
  qsort (samples + grid->width, inside, sizeof (HexValue), compare_samples);
  for (int rank = 0; rank < inside; rank++)
    percentiles[samples[grid->width + rank].hex] = percentile_of (relief, rank, inside);
  return percentiles;
}

/* Periods write touching ranges such as 0-70 and 70-90, so an upper bound counts only where no
 * other range begins. */
static int
terrain_for (const Period *period, int altitude, int moisture)
{
  for (int slack = 0; slack < 2; slack++)
    for (int type = 0; type < period->counts[AXIS_TERRAIN]; type++)
      if (altitude >= period->min_alt[type] && altitude < period->max_alt[type] + slack &&
          moisture >= period->min_wet[type] && moisture < period->max_wet[type] + slack)
        return type;
  return period->default_terrain;
}

static gboolean
make_chart (const Period *period, guint8 chart[PERCENTILES][PERCENTILES], Problems *problems)
{
  for (int altitude = 0; altitude < PERCENTILES; altitude++)
    for (int moisture = 0; moisture < PERCENTILES; moisture++)
      {
        int type = terrain_for (period, altitude, moisture);

        if (type == TYPE_NONE)
          {
            problems_add (
                problems, 0,
                _ ("No terrain type covers altitude %d with moisture %d. Widen min-alt, max-alt, min-wet or max-wet"),
                altitude, moisture);
            return FALSE;
          }
        chart[altitude][moisture] = type;
      }
  return TRUE;
}

int
setup_usual_land (const Scenario *scenario)
{
  int altitude = 0;

  for (; altitude < PERCENTILES; altitude++)
    {
      int type = terrain_for (scenario_world (scenario)->period, altitude, PERCENTILES / 2);

      if (type == TYPE_NONE ||
          g_array_index (scenario->terrain_types, TerrainType, type).look != LOOK_WATER)
        break;
    }
  return PERCENTILES - altitude;
}

static int
roughness_for (const Period *period, const WorldStyle *style)
{
  if (style->landform == LANDFORM_USUAL)
    return period->alt_roughness;
  return style->landform == LANDFORM_ISLANDS ? ROUGHNESS_OF_ISLANDS : ROUGHNESS_OF_CONTINENTS;
}

static Relief
plan_altitude (const Scenario *scenario, const WorldStyle *style, Symmetry symmetry)
{
  int usual = setup_usual_land (scenario);
  int land = style->landform == LANDFORM_ISLANDS ? MIN (usual, LAND_OF_ISLANDS) : usual;

  if (style->land != 0)
    land = style->land;
  if (usual == 0 || usual == PERCENTILES)
    land = usual;
  return (Relief){ symmetry,
                   roughness_for (scenario_world (scenario)->period, style),
                   TRUE,
                   style->landform,
                   PERCENTILES - land,
                   PERCENTILES - usual };
}

/* The pivot is drawn by lot, so that a side cannot tell from its own place where the other is. One
 * continent has to stay in the middle. */
Symmetry
setup_choose_symmetry (const Period *period,
                       const WorldStyle *style,
                       int width,
                       int copies,
                       Rng *rng)
{
  if (copies % 2 != 0)
    return (Symmetry){ PIVOT_NONE, copies };
  if (style->landform == LANDFORM_MAINLAND && copies == 2)
    return (Symmetry){ 0, 1 };
  return (Symmetry){ roughness_for (period, style) < SMOOTH_BELOW ? 0
                                                                  : rng_below (rng, MAX (width, 1)),
                     copies / 2 };
}

/* It makes a narrower world, and lays copies of that side by side. */
gboolean
setup_make_terrain (Scenario *scenario,
                    WorldPlan plan,
                    const WorldStyle *style,
                    Symmetry symmetry,
                    Rng *rng,
                    Problems *problems)
{
  const Period *period = scenario_world (scenario)->period;
  Grid strip = world_grid ((plan.width + symmetry.repeats / 2) / symmetry.repeats, plan.height);
  guint8 chart[PERCENTILES][PERCENTILES];

  if (!world_size_allowed (plan.width, plan.height) || strip.width < WORLD_MIN_SPAN ||
      !world_size_allowed (strip.width * symmetry.repeats, plan.height))
    {
      g_autofree char *refusal = world_size_refusal ();

      problems_add (problems, 0, "%s", refusal);
      return FALSE;
    }
  if (!make_chart (period, chart, problems))
    return FALSE;

  Relief heights = plan_altitude (scenario, style, symmetry);
  Relief rains = { .symmetry = symmetry, .roughness = period->wet_roughness };
  g_autofree guint8 *altitude = make_percentiles (&strip, &heights, rng);
  g_autofree guint8 *moisture = make_percentiles (&strip, &rains, rng);

  scenario->grid = world_grid (strip.width * symmetry.repeats, plan.height);
  scenario->terrain = g_realloc (scenario->terrain, grid_size (&scenario->grid));
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      HexId model = grid_hex (&strip, grid_cell (&scenario->grid, hex));

      if (symmetry.pivot != PIVOT_NONE)
        model = MIN (model, twin_of (&strip, symmetry.pivot, model));
      scenario->terrain[hex] = world_is_inside (&strip, model)
                                   ? chart[altitude[model]][moisture[model]]
                                   : period->edge_terrain;
    }
  return TRUE;
}
