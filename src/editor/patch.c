#include "editor/patch.h"

#include "editor/compare.h"

/* The first of a run whose units are the patch's own. */
#define OWN_UNITS (-1)

/* Units that follow each other in both scenarios. */
typedef struct
{
  int first; /* in the old one, or OWN_UNITS */
  int count;
} Run;

struct Patch
{
  Scenario *rest; /* with no hexes, and only the units that the old one lacks */
  Grid grid;
  HexId first_hex;
  GBytes *terrain; /* from the first hex that differs to the last */
  GArray *runs;    /* of Run */
};

/* Units */

static int
count_units (const World *world)
{
  return world->units != NULL ? (int) world->units->len : 0;
}

/* For each old unit, its place in the new list once it has one. The caller frees it. */
static int *
places_new (const World *from)
{
  int *places = g_new (int, count_units (from) + 1);

  for (int i = 0; i < count_units (from); i++)
    places[i] = PLACEMENT_NONE;
  return places;
}

/* An old unit as it would stand in the new list, where its carrier may have another number. */
static Placement
carry_over (const World *from, int index, const int *places)
{
  Placement unit = *world_unit (from, index);

  if (unit.carrier != PLACEMENT_NONE)
    unit.carrier = places[unit.carrier];
  return unit;
}

static gboolean
carries_over (const World *from, int index, const int *places, const Placement *unit)
{
  if (index < 0 || index >= count_units (from))
    return FALSE;

  Placement old = carry_over (from, index, places);
  return placements_equal (&old, unit);
}

static guint
hash_unit (gconstpointer data)
{
  const Placement *unit = data;

  return ((guint) unit->hex * MAX_TYPES + (guint) unit->type) * 31 + (guint) unit->serial +
         (guint) unit->ordinal + (unit->name != NULL ? g_str_hash (unit->name) : 0);
}

static gboolean
same_but_for_carrier (gconstpointer a, gconstpointer b)
{
  Placement unit = *(const Placement *) a;

  unit.carrier = ((const Placement *) b)->carrier;
  return placements_equal (&unit, b);
}

/* The first old unit that is like @unit, or OWN_UNITS. *@index is made when first needed. */
static int
look_up (const World *from, GHashTable **index, const Placement *unit)
{
  if (*index == NULL)
    {
      *index = g_hash_table_new (hash_unit, same_but_for_carrier);
      for (int i = count_units (from) - 1; i >= 0; i--)
        g_hash_table_add (*index, world_unit (from, i));
    }

  const Placement *old = g_hash_table_lookup (*index, unit);
  return old != NULL ? (int) (old - world_unit (from, 0)) : OWN_UNITS;
}

static void
add_to_runs (GArray *runs, int source)
{
  Run *last = runs->len > 0 ? &g_array_index (runs, Run, runs->len - 1) : NULL;

  if (last != NULL && source == (last->first == OWN_UNITS ? OWN_UNITS : last->first + last->count))
    last->count++;
  else
    g_array_append_val (runs, ((Run){ source, 1 }));
}

/* Fills @runs, and adds to @own the units of @to that no run can take from @from. */
static void
compare_units (const World *from, const World *to, GArray *runs, GArray *own)
{
  g_autofree int *places = places_new (from);
  g_autoptr (GHashTable) index = NULL;
  int next = 0;

  for (int i = 0; i < count_units (to); i++)
    {
      const Placement *unit = world_unit (to, i);
      int source = carries_over (from, next, places, unit) ? next : look_up (from, &index, unit);

      if (carries_over (from, source, places, unit))
        {
          places[source] = i;
          next = source + 1;
        }
      else
        {
          source = OWN_UNITS;
          g_array_append_vals (own, unit, 1);
        }
      add_to_runs (runs, source);
    }
}

/* The array owns nothing. */
static GArray *
assemble_units (const Patch *patch, const World *from)
{
  GArray *units = g_array_sized_new (FALSE, FALSE, sizeof (Placement), count_units (from));
  g_autofree int *places = places_new (from);
  int own = 0;

  for (guint i = 0; i < patch->runs->len; i++)
    {
      Run run = g_array_index (patch->runs, Run, i);

      if (run.first == OWN_UNITS)
        {
          g_array_append_vals (units, world_unit (&patch->rest->world, own), run.count);
          own += run.count;
          continue;
        }
      for (int source = run.first; source < run.first + run.count; source++)
        {
          Placement unit = carry_over (from, source, places);

          places[source] = (int) units->len;
          g_array_append_val (units, unit);
        }
    }
  return units;
}

/* Terrain */

static void
compare_terrain (Patch *patch, const Scenario *from, const Scenario *to)
{
  HexId first = 0;
  HexId end = grid_size (&to->grid);

  if (grid_size (&from->grid) == end)
    {
      while (first < end && from->terrain[first] == to->terrain[first])
        first++;
      while (first < end && from->terrain[end - 1] == to->terrain[end - 1])
        end--;
    }
  patch->grid = to->grid;
  patch->first_hex = first;
  patch->terrain = g_bytes_new (to->terrain + first, end - first);
}

static guint8 *
assemble_terrain (const Patch *patch, const Scenario *from)
{
  int size = grid_size (&patch->grid);
  guint8 *terrain = g_new (guint8, size);
  gsize length = 0;
  const guint8 *changed = g_bytes_get_data (patch->terrain, &length);

  memcpy (terrain, from->terrain, MIN (size, grid_size (&from->grid)));
  if (length > 0)
    memcpy (terrain + patch->first_hex, changed, length);
  return terrain;
}

/* Patches */

Patch *
patch_new (const Scenario *from, const Scenario *to)
{
  Patch *patch = g_new (Patch, 1);
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (Placement));
  Scenario rest = *to;

  patch->runs = g_array_new (FALSE, FALSE, sizeof (Run));
  compare_units (&from->world, &to->world, patch->runs, own);
  compare_terrain (patch, from, to);
  rest.grid.height = 0;
  if (rest.world.units != NULL)
    rest.world.units = own;
  patch->rest = scenario_copy (&rest);
  return patch;
}

Scenario *
patch_apply (const Patch *patch, const Scenario *from)
{
  g_autoptr (GArray) units = assemble_units (patch, &from->world);
  g_autofree guint8 *terrain = assemble_terrain (patch, from);
  Scenario whole = *patch->rest;

  whole.grid = patch->grid;
  whole.terrain = terrain;
  if (whole.world.units != NULL)
    whole.world.units = units;
  return scenario_copy (&whole);
}

void
patch_free (Patch *patch)
{
  scenario_unref (patch->rest);
  g_bytes_unref (patch->terrain);
  g_array_unref (patch->runs);
  g_free (patch);
}
