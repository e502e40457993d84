#include "systems/cards/generate/sketch.h"

#define NOISE_RANGE 1000

int
sketch_depth (const Sketch *sketch, HexId hex)
{
  Cell cell = grid_cell (sketch->grid, hex);
  int line = sketch->upright ? cell.y : cell.x;

  return sketch->reversed ? sketch->length - 1 - line : line;
}

int
sketch_file (const Sketch *sketch, HexId hex)
{
  Cell cell = grid_cell (sketch->grid, hex);

  return sketch->upright ? cell.x : cell.y;
}

int
sketch_depth_at (const Sketch *sketch, int percent)
{
  return ((sketch->length - 1) * percent + 50) / 100;
}

gboolean
sketch_on_rim (const Sketch *sketch, HexId hex, Rim rim)
{
  if (rim == RIM_ATTACKER || rim == RIM_DEFENDER)
    return sketch_depth (sketch, hex) == (rim == RIM_ATTACKER ? 0 : sketch->length - 1);
  return sketch_file (sketch, hex) == (rim == RIM_FIRST_FLANK ? 0 : sketch->breadth - 1);
}

int
sketch_rim_distance (const Sketch *sketch, HexId hex)
{
  int depth = sketch_depth (sketch, hex);
  int file = sketch_file (sketch, hex);
  int from_end = MIN (depth, sketch->length - 1 - depth);
  int from_flank = MIN (file, sketch->breadth - 1 - file);

  return MIN (from_end, from_flank);
}

HexId
sketch_rim_hex (const Sketch *sketch, Rim rim, int percent)
{
  gboolean is_end = rim == RIM_ATTACKER || rim == RIM_DEFENDER;
  int place =
      is_end ? ((sketch->breadth - 1) * percent + 50) / 100 : sketch_depth_at (sketch, percent);
  HexId hex = 0;

  while (!sketch_on_rim (sketch, hex, rim) ||
         (is_end ? sketch_file (sketch, hex) : sketch_depth (sketch, hex)) != place)
    hex++;
  return hex;
}

void
sketch_mark_rim (const Sketch *sketch, Rim rim, gboolean *marks)
{
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    marks[hex] = sketch_on_rim (sketch, hex, rim);
}

int
sketch_distance (const Sketch *sketch, HexId hex, const HexId *hexes, int n_hexes)
{
  int nearest = sketch->length + sketch->breadth;

  for (int i = 0; i < n_hexes; i++)
    nearest = MIN (nearest, grid_distance (sketch->grid, hex, hexes[i]));
  return nearest;
}

/* What lies off the map counts as middling, or else the extremes would gather at the rim. */
static void
blur (const Sketch *sketch, HexNumbers *field)
{
  HexNumbers before = *field;

  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    {
      int sum = 2 * before.at[hex];

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = grid_neighbour (sketch->grid, hex, direction);

          sum += next != HEX_NONE ? before.at[next] : (before.at[hex] + NOISE_RANGE / 2) / 2;
        }
      field->at[hex] = sum / (2 + N_DIRECTIONS);
    }
}

void
sketch_noise (Sketch *sketch, int smoothness, HexNumbers *noise)
{
  int low = NOISE_RANGE;
  int high = 0;

  *noise = (HexNumbers){ 0 };
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    noise->at[hex] = sketch_roll (sketch, 0, NOISE_RANGE);
  for (int i = 0; i < smoothness; i++)
    blur (sketch, noise);
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    {
      low = MIN (low, noise->at[hex]);
      high = MAX (high, noise->at[hex]);
    }
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    noise->at[hex] = (noise->at[hex] - low) * NOISE_RANGE / MAX (1, high - low);
}

HexId
sketch_best (const Sketch *sketch, const HexNumbers *merits)
{
  HexId best = 0;

  for (HexId hex = 1; hex < sketch->n_hexes; hex++)
    if (merits->at[hex] > merits->at[best])
      best = hex;
  return merits->at[best] > G_MININT ? best : HEX_NONE;
}

GArray *
sketch_find_way (Sketch *sketch, HexId from, const gboolean *goals, StepCost cost)
{
  HexNumbers noise;
  HexNumbers open = { 0 }; /* less the cost so far, of the hexes that are yet to be left */
  HexNumbers before = { 0 };
  gboolean left[SKETCH_MAX_HEXES] = { 0 };
  HexId hex = from;

  sketch_noise (sketch, 1, &noise);
  for (HexId other = 0; other < sketch->n_hexes; other++)
    open.at[other] = other == from ? 0 : G_MININT;
  for (; hex != HEX_NONE && !goals[hex]; hex = sketch_best (sketch, &open))
    {
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = grid_neighbour (sketch->grid, hex, direction);
          int step =
              next != HEX_NONE && !left[next] ? cost (sketch, &noise, hex, next) : IMPASSABLE;

          if (step != IMPASSABLE && open.at[hex] - step > open.at[next])
            {
              open.at[next] = open.at[hex] - step;
              before.at[next] = hex;
            }
        }
      left[hex] = TRUE;
      open.at[hex] = G_MININT;
    }
  if (hex == HEX_NONE)
    return NULL;

  GArray *way = g_array_new (FALSE, FALSE, sizeof (HexId));

  for (; hex != from; hex = before.at[hex])
    g_array_prepend_val (way, hex);
  return g_array_prepend_val (way, from);
}

int
sketch_add_area (Sketch *sketch, const char *id, const char *name, AreaKind kind, SideId side)
{
  Area area = {
    .id = g_strdup (id),
    .name = sketch->plan.basic ? NULL : g_strdup (name),
    .kind = kind,
    .side = side,
    .hexes = g_array_new (FALSE, FALSE, sizeof (HexId)),
  };

  g_array_append_val (sketch->cards->areas, area);
  return (int) sketch->cards->areas->len - 1;
}
