/* The river, which comes first so that the land can slope down to it. */
#include "systems/cards/generate/sketch.h"

static int
span_of (const Sketch *sketch)
{
  return sketch->river_is_across ? sketch->length : sketch->breadth;
}

/* It keeps to the middle of the map, and so leaves both banks room. */
static int
margin_of (const Sketch *sketch)
{
  return MAX (sketch->river_is_across ? 2 : 1, span_of (sketch) / 5);
}

static int
flow_cost (const Sketch *sketch, const HexNumbers *noise, HexId from G_GNUC_UNUSED, HexId to)
{
  int place = sketch->river_is_across ? sketch_depth (sketch, to) : sketch_file (sketch, to);
  int line = sketch->river_is_across ? sketch_file (sketch, to) : sketch_depth (sketch, to);

  if (place < margin_of (sketch) || place >= span_of (sketch) - margin_of (sketch))
    return IMPASSABLE;
  return 20 + noise->at[to] / 8 + 200 * ABS (place - sketch->meander[line]);
}

/* It swings from side to side, a hex in each line. */
static void
plan_meanders (Sketch *sketch, int place)
{
  int swing = 2 * sketch_roll (sketch, 0, 1) - 1;

  for (int line = 0; line < SKIRMISH_MAX_SPAN; line++)
    {
      sketch->meander[line] = place;
      if (place + swing < margin_of (sketch) ||
          place + swing >= span_of (sketch) - margin_of (sketch) || sketch_chance (sketch, 25))
        swing = -swing;
      else if (sketch_chance (sketch, sketch->river_is_across == sketch->upright ? 55 : 85))
        place += swing;
    }
}

static void
flood_near_bank (Sketch *sketch, HexId start)
{
  HexId flooded[SKETCH_MAX_HEXES] = { start };
  int count = 1;

  sketch->far_bank[start] = FALSE;
  for (int i = 0; i < count; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId next = grid_neighbour (sketch->grid, flooded[i], direction);

        if (next == HEX_NONE || sketch->bed[next] || !sketch->far_bank[next])
          continue;
        sketch->far_bank[next] = FALSE;
        flooded[count++] = next;
      }
}

/* As a river of whole hexes seems to, in a column that stops short of those beside it. */
static gboolean
ends_in_a_pond (const Sketch *sketch, HexId hex)
{
  int openings = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    openings += grid_neighbour (sketch->grid, hex, direction) == HEX_NONE;
  return sketch->plan.basic && openings == 1;
}

gboolean
river_is_crossed (const Sketch *sketch, HexId from, HexId to)
{
  return sketch->plan.basic ? sketch->bed[to] : sketch->far_bank[from] != sketch->far_bank[to];
}

static int
brook_cost (const Sketch *sketch, const HexNumbers *noise, HexId from G_GNUC_UNUSED, HexId to)
{
  return sketch_rim_distance (sketch, to) == 0 ? IMPASSABLE
                                               : 20 + noise->at[to] * noise->at[to] / 1000;
}

/* Along the sides of @hex, clockwise from the one after @from to the one before @to. FALSE once it
 * has met the river. */
static gboolean
skirt (Sketch *sketch, HexId hex, Direction from, Direction to)
{
  for (Direction side = (from + 1) % N_DIRECTIONS; side != to; side = (side + 1) % N_DIRECTIONS)
    {
      HexId beside = grid_neighbour (sketch->grid, hex, side);
      HexId ahead = grid_neighbour (sketch->grid, hex, (side + 1) % N_DIRECTIONS);

      if (beside == HEX_NONE)
        continue;
      if (river_is_crossed (sketch, hex, beside))
        return FALSE;
      sketch->brook[hex] |= 1 << side;
      sketch->brook[beside] |= 1 << direction_opposite (side);
      if (ahead != HEX_NONE && river_is_crossed (sketch, hex, ahead))
        return FALSE;
    }
  return TRUE;
}

/* From one of the two edges that the river does not touch. */
static void
add_tributary (Sketch *sketch)
{
  Rim rim = (sketch->river_is_across ? RIM_ATTACKER : RIM_FIRST_FLANK) + sketch_roll (sketch, 0, 1);
  HexId source = sketch_rim_hex (sketch, rim, sketch_roll (sketch, 20, 80));
  gboolean other_bank[SKETCH_MAX_HEXES] = { 0 };
  Direction back = 0;

  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    other_bank[hex] = river_is_crossed (sketch, source, hex);
  while (grid_neighbour (sketch->grid, source, back) != HEX_NONE)
    back++;

  g_autoptr (GArray) course = sketch_find_way (sketch, source, other_bank, brook_cost);

  for (guint i = 0; course != NULL && i + 1 < course->len; i++)
    {
      HexId hex = g_array_index (course, HexId, i);
      Direction on = grid_direction (sketch->grid, hex, g_array_index (course, HexId, i + 1));

      if (!skirt (sketch, hex, back, on))
        break;
      back = direction_opposite (on);
    }
}

void
river_run (Sketch *sketch)
{
  gboolean mouth[SKETCH_MAX_HEXES];

  /* A river of whole hexes would fill a small map. */
  if (sketch->plan.basic ? sketch->length < 10 || sketch_chance (sketch, 45)
                         : sketch_chance (sketch, 12))
    return;
  sketch->river = sketch_chance (sketch, 45) ? RIVER_WADED : RIVER_DEEP;
  sketch->river_is_across = !sketch_full_chance (sketch, 25);

  gboolean across = sketch->river_is_across;
  HexId source = sketch_rim_hex (sketch, across ? RIM_FIRST_FLANK : RIM_ATTACKER,
                                 sketch_roll (sketch, 32, 62));

  sketch_mark_rim (sketch, across ? RIM_LAST_FLANK : RIM_DEFENDER, mouth);
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    mouth[hex] &= !ends_in_a_pond (sketch, hex);
  if (ends_in_a_pond (sketch, source))
    source += sketch->reversed ? -1 : 1;
  plan_meanders (sketch, across ? sketch_depth (sketch, source) : sketch_file (sketch, source));

  g_autoptr (GArray) course = sketch_find_way (sketch, source, mouth, flow_cost);

  for (guint i = 0; i < course->len; i++)
    sketch->bed[g_array_index (course, HexId, i)] = TRUE;
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    {
      sketch->far_bank[hex] = TRUE;
      if (sketch->bed[hex] && sketch->plan.basic)
        sketch->ground[hex] = GROUND_RIVER;
    }
  flood_near_bank (sketch, sketch_rim_hex (sketch, across ? RIM_ATTACKER : RIM_FIRST_FLANK, 50));
  if (sketch->river == RIVER_DEEP && sketch_full_chance (sketch, sketch->n_hexes / 2))
    add_tributary (sketch);
}
