/* The river, which comes first so that the land can slope down to it. */
#include "systems/cards/generate/sketch.h"

/* It keeps to the middle of the map, and so leaves both banks room. */
static int
flow_cost (const Sketch *sketch, const Field *whim, HexId from G_GNUC_UNUSED, HexId to)
{
  int place = sketch->river_is_across ? sketch_depth (sketch, to) : sketch_file (sketch, to);
  int span = sketch->river_is_across ? sketch->length : sketch->breadth;
  int margin = MAX (sketch->river_is_across ? 2 : 1, span / 5);

  if (place < margin || place >= span - margin)
    return IMPASSABLE;
  return 20 + whim->at[to] * whim->at[to] / 1000;
}

static void
flood_near_bank (Sketch *sketch, HexId hex)
{
  if (hex == HEX_NONE || sketch->bed[hex] || !sketch->far_bank[hex])
    return;
  sketch->far_bank[hex] = FALSE;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    flood_near_bank (sketch, grid_neighbour (sketch->grid, hex, direction));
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

void
river_run (Sketch *sketch)
{
  gboolean mouth[SKETCH_MAX_HEXES];

  /* A river of whole hexes would fill a small map. */
  if (sketch->plan.basic ? sketch->length < 10 || sketch_chance (sketch, 45)
                         : sketch_chance (sketch, 12))
    return;
  sketch->river = sketch_chance (sketch, 60) ? RIVER_WADED : RIVER_DEEP;
  sketch->river_is_across = !sketch_full_chance (sketch, 25);

  gboolean across = sketch->river_is_across;
  HexId source = sketch_rim_hex (sketch, across ? RIM_FIRST_FLANK : RIM_ATTACKER,
                                 sketch_roll (sketch, 32, 62));

  sketch_mark_rim (sketch, across ? RIM_LAST_FLANK : RIM_DEFENDER, mouth);
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    mouth[hex] &= !ends_in_a_pond (sketch, hex);
  if (ends_in_a_pond (sketch, source))
    source += sketch->reversed ? -1 : 1;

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
}
