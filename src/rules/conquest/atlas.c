#include "rules/conquest/atlas.h"

/* A Sightline has eight bits for its distance. */
#define MAX_RADIUS 255

static void
describe_type (Atlas *atlas, int type)
{
  const Period *period = atlas->period;

  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    if (period->speed[type] > 0 && period->moves[terrain][type] >= 0)
      atlas->open_terrain[type] |= TYPE_BIT (terrain);
  for (int domain = 0; domain < atlas->n_domains; domain++)
    {
      atlas->is_in[type] |= period->is_in[domain][type] << domain;
      atlas->sees[type] |= period->can_see[domain][type] << domain;
    }
  if (atlas->is_in[type] == 0)
    atlas->is_in[type] = (1 << atlas->n_domains) - 1;
}

Atlas *
atlas_new (const Scenario *scenario)
{
  Atlas *atlas = g_atomic_rc_box_new0 (Atlas);
  const Period *period = scenario->world.period;

  *atlas = (Atlas){
    .period = period,
    .grid = scenario->grid,
    .size = grid_size (&scenario->grid),
    .n_sides = (int) scenario->sides->len,
    .n_types = period->counts[AXIS_UNIT],
    .n_resources = period->counts[AXIS_RESOURCE],
    .n_domains = MAX (period->counts[AXIS_DOMAIN], 1),
    .fog = scenario->variants[VARIANT_FOG] && !period->all_seen,
    .open_edges = scenario->world.open_edges || period->leave_map,
    .fixed_products = scenario->world.fixed_products,
    .neighbours = g_malloc_n (grid_size (&scenario->grid), sizeof *atlas->neighbours),
    .scenario = scenario_ref (scenario),
  };
  for (HexId hex = 0; hex < atlas->size; hex++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      atlas->neighbours[hex][direction] = grid_neighbour (&atlas->grid, hex, direction);
  for (int type = 0; type < atlas->n_types; type++)
    describe_type (atlas, type);
  return atlas;
}

Atlas *
atlas_ref (const Atlas *atlas)
{
  return g_atomic_rc_box_acquire ((Atlas *) atlas);
}

static void
atlas_clear (Atlas *atlas)
{
  g_free (atlas->neighbours);
  scenario_unref (atlas->scenario);
}

void
atlas_unref (Atlas *atlas)
{
  g_atomic_rc_box_release_full (atlas, (GDestroyNotify) atlas_clear);
}

void
atlas_disc (const Atlas *atlas, HexId hex, int radius, GArray *lines)
{
  if (radius != 1 || !atlas_is_inside (atlas, hex))
    {
      g_array_set_size (lines, 0);
      sightlines_append (
          lines, &atlas->grid, NULL, SIGHT_STANDARD, hex,
          MIN (radius, MIN (MAX_RADIUS, atlas->grid.width / 2 + atlas->grid.height)));
      return;
    }

  /* Nearly every step of every unit comes here. */
  if (lines->len != N_DIRECTIONS + 1)
    g_array_set_size (lines, N_DIRECTIONS + 1);
  g_array_index (lines, Sightline, 0) = (Sightline){ hex, 0 };
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    g_array_index (lines, Sightline, direction + 1) =
        (Sightline){ atlas->neighbours[hex][direction], 1 };
}

Direction
atlas_direction (const Atlas *atlas, HexId from, HexId to)
{
  for (Direction direction = 0; to != HEX_NONE && direction < N_DIRECTIONS; direction++)
    if (atlas->neighbours[from][direction] == to)
      return direction;
  return DIRECTION_NONE;
}
