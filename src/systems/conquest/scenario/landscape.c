/* Random terrain: gradient noise on a cylinder, in integers, cut up by percentiles. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/setup.h"

#define ONE 1024      /* fixed point */
#define ROW_PITCH 887 /* rows are this far apart, in hex widths */
#define PERCENTILES 100

#define SMOOTH_BELOW 40 /* with less roughness than this, land gathers round one center */
#define POLAR_ROWS 5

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

/* Coasts turn away from the poles instead of being cut off there. */
static void
shape_altitude (HexValue *samples, const Grid *grid, int roughness)
{
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    {
      Cell cell = grid_cell (grid, hex);
      int polar =
          MAX (0, MIN (POLAR_ROWS, grid->height / 6) - MIN (cell.y, grid->height - 1 - cell.y));
      int dx = (2 * cell.x - grid->width) * 100 / grid->width;
      int dy = (2 * cell.y - grid->height) * 100 / grid->height;

      samples[hex].value -=
          polar * polar * 14 * ONE + MAX (0, SMOOTH_BELOW - roughness) * (dx * dx + dy * dy) * 6;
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

static guint8 *
make_percentiles (const Grid *grid, int pivot, int roughness, gboolean altitude, Rng *rng)
{
  g_autofree HexValue *samples = make_noise (grid, MIN (roughness, 100), rng);
  guint8 *percentiles = g_new0 (guint8, grid_size (grid));
  int inside = grid_size (grid) - 2 * grid->width;

  if (pivot != PIVOT_NONE)
    add_twins (samples, grid, pivot);
  if (altitude)
    shape_altitude (samples, grid, roughness);
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    samples[hex].hex = hex;
  qsort (samples + grid->width, inside, sizeof (HexValue), compare_samples);
  for (int rank = 0; rank < inside; rank++)
    percentiles[samples[grid->width + rank].hex] = rank * PERCENTILES / inside;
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

/* Drawn by lot, so that a side cannot tell from its own place where the other is. One continent has
 * to stay in the middle. */
int
setup_choose_pivot (const Period *period, int width, Rng *rng)
{
  return period->alt_roughness < SMOOTH_BELOW ? 0 : rng_below (rng, MAX (width, 1));
}

gboolean
setup_make_terrain (Scenario *scenario,
                    int width,
                    int height,
                    int pivot,
                    Rng *rng,
                    Problems *problems)
{
  const Period *period = scenario_world (scenario)->period;
  guint8 chart[PERCENTILES][PERCENTILES];

  if (!world_size_allowed (width, height))
    {
      g_autofree char *refusal = world_size_refusal ();

      problems_add (problems, 0, "%s", refusal);
      return FALSE;
    }
  if (!make_chart (period, chart, problems))
    return FALSE;

  Grid grid = world_grid (width, height);
  g_autofree guint8 *altitude = make_percentiles (&grid, pivot, period->alt_roughness, TRUE, rng);
  g_autofree guint8 *moisture = make_percentiles (&grid, pivot, period->wet_roughness, FALSE, rng);

  scenario->grid = grid;
  scenario->terrain = g_realloc (scenario->terrain, grid_size (&grid));
  for (HexId hex = 0; hex < grid_size (&grid); hex++)
    scenario->terrain[hex] =
        world_is_inside (&grid, hex) ? chart[altitude[hex]][moisture[hex]] : period->edge_terrain;
  for (HexId hex = 0; pivot != PIVOT_NONE && hex < grid_size (&grid); hex++)
    scenario->terrain[hex] = scenario->terrain[MIN (hex, twin_of (&grid, pivot, hex))];
  return TRUE;
}
