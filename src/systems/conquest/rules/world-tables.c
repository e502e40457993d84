#include "systems/conquest/rules/world-tables.h"

#include "core/scenario/comments.h"
#include "systems/conquest/rules/public-state.h"
#include "systems/conquest/rules/schedule.h"

/* A Sightline has eight bits for its distance. */
#define MAX_RADIUS 255

static void
describe_type (WorldTables *tables, int type)
{
  const Period *period = tables->period;

  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    if (period->speed[type] > 0 && period->moves[terrain][type] >= 0)
      tables->open_terrain[type] |= TYPE_BIT (terrain);
  for (int domain = 0; domain < tables->n_domains; domain++)
    {
      tables->is_in[type] |= period->is_in[domain][type] << domain;
      tables->sees[type] |= period->can_see[domain][type] << domain;
    }
  if (tables->is_in[type] == 0)
    tables->is_in[type] = (1 << tables->n_domains) - 1;
}

static Scenario *
leave_out_secrets (const Scenario *scenario, gboolean unexplored)
{
  Scenario *known = scenario_copy (scenario);
  World *world = scenario_world (known);
  const PublicState start = { .stances = world->stances };

  g_clear_pointer (&known->comments, comments_unref);
  g_array_set_size (world->units, 0);
  world->stances = public_state_known_to (&start, SIDE_NONE, (int) known->sides->len).stances;
  if (unexplored)
    {
      memset (known->terrain, world->period->edge_terrain, grid_size (&known->grid));
      g_array_set_size (known->places, 0);
    }
  return known;
}

static GPtrArray *
list_names (const World *world)
{
  GPtrArray *names = g_ptr_array_new_full (world->units->len, g_free);

  for (int i = 0; i < (int) world->units->len; i++)
    g_ptr_array_add (names, g_strdup (world_unit (world, i)->name));
  return names;
}

WorldTables *
world_tables_new (const Scenario *scenario)
{
  WorldTables *tables = g_atomic_rc_box_new0 (WorldTables);
  const Period *period = scenario_world (scenario)->period;

  *tables = (WorldTables){
    .period = period,
    .grid = scenario->grid,
    .size = grid_size (&scenario->grid),
    .n_sides = (int) scenario->sides->len,
    .n_types = period->counts[AXIS_UNIT],
    .n_resources = period->counts[AXIS_RESOURCE],
    .n_domains = MAX (period->counts[AXIS_DOMAIN], 1),
    .fog = scenario->variants[VARIANT_FOG] && !period->all_seen,
    .open_edges = scenario_world (scenario)->open_edges || period->leave_map,
    .fixed_products = scenario_world (scenario)->fixed_products,
    .neighbours = g_atomic_rc_box_alloc (grid_size (&scenario->grid) * sizeof *tables->neighbours),
    .names = list_names (scenario_world (scenario)),
    .schedule = schedule_new (scenario_world (scenario)),
  };
  tables->n_scenario_names = tables->names->len;
  if (tables->fog && !scenario_world (scenario)->terrain_known)
    tables->places = g_array_ref (scenario->places);
  tables->scenario = leave_out_secrets (scenario, tables->places != NULL);
  for (HexId hex = 0; hex < tables->size; hex++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      tables->neighbours[hex][direction] = grid_neighbour (&tables->grid, hex, direction);
  for (int type = 0; type < tables->n_types; type++)
    describe_type (tables, type);
  return tables;
}

WorldTables *
world_tables_without_names (const WorldTables *tables)
{
  WorldTables *copy = g_atomic_rc_box_dup (sizeof *tables, (WorldTables *) tables);

  g_atomic_rc_box_acquire (copy->neighbours);
  scenario_ref (copy->scenario);
  copy->names = g_ptr_array_new_with_free_func (g_free);
  copy->n_scenario_names = 0;
  memset (copy->side_names, 0, sizeof copy->side_names);
  copy->schedule = g_array_new (FALSE, FALSE, sizeof (Arrival));
  copy->places = tables->places != NULL ? place_array_new () : NULL;
  return copy;
}

WorldTables *
world_tables_copy (const WorldTables *tables)
{
  WorldTables *copy = world_tables_without_names (tables);

  for (guint i = 0; i < tables->names->len; i++)
    g_ptr_array_add (copy->names, g_strdup (tables->names->pdata[i]));
  copy->n_scenario_names = tables->n_scenario_names;
  g_array_unref (copy->schedule);
  copy->schedule = g_array_ref (tables->schedule);
  for (SideId side = 0; side < tables->n_sides; side++)
    copy->side_names[side] = g_strdup (tables->side_names[side]);
  g_clear_pointer (&copy->places, g_array_unref);
  if (tables->places != NULL)
    copy->places = g_array_ref (tables->places);
  return copy;
}

WorldTables *
world_tables_ref (const WorldTables *tables)
{
  return g_atomic_rc_box_acquire ((WorldTables *) tables);
}

static void
world_tables_clear (WorldTables *tables)
{
  g_atomic_rc_box_release (tables->neighbours);
  g_ptr_array_unref (tables->names);
  for (SideId side = 0; side < tables->n_sides; side++)
    g_free (tables->side_names[side]);
  g_array_unref (tables->schedule);
  g_clear_pointer (&tables->places, g_array_unref);
  scenario_unref (tables->scenario);
}

void
world_tables_unref (WorldTables *tables)
{
  g_atomic_rc_box_release_full (tables, (GDestroyNotify) world_tables_clear);
}

void
world_tables_disc (const WorldTables *tables, HexId hex, int radius, GArray *lines)
{
  if (radius != 1 || !world_tables_is_inside (tables, hex))
    {
      g_array_set_size (lines, 0);
      sightlines_append (
          lines, &tables->grid, NULL, SIGHT_STANDARD, hex,
          MIN (radius, MIN (MAX_RADIUS, tables->grid.width / (tables->grid.wraps ? 2 : 1) +
                                            tables->grid.height)));
      return;
    }

  /* Nearly every step of every unit comes here. */
  if (lines->len != N_DIRECTIONS + 1)
    g_array_set_size (lines, N_DIRECTIONS + 1);
  g_array_index (lines, Sightline, 0) = (Sightline){ hex, 0 };
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    g_array_index (lines, Sightline, direction + 1) =
        (Sightline){ tables->neighbours[hex][direction], 1 };
}

Direction
world_tables_direction (const WorldTables *tables, HexId from, HexId to)
{
  for (Direction direction = 0; to != HEX_NONE && direction < N_DIRECTIONS; direction++)
    if (tables->neighbours[from][direction] == to)
      return direction;
  return DIRECTION_NONE;
}
