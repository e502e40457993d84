/* Comparing and patching the steps of a history, cheaply even with 50,000 units. */
#include "core/scenario/scenario-xml.h"
#include "systems/conquest/edit/conquest-system.h"
#include "systems/conquest/scenario/world.h"

/* The first of a run whose units are the patch's own. */
#define OWN_UNITS (-1)

/* Units that follow each other in both scenarios. */
typedef struct
{
  int first; /* in the old one, or OWN_UNITS */
  int count;
} Run;

/* Comparing */

static gboolean
same_numbers (const Placement *a, const Placement *b)
{
  return a->type == b->type && a->side == b->side && a->origin == b->origin && a->hex == b->hex &&
         a->carrier == b->carrier && a->serial == b->serial && a->hp == b->hp &&
         a->quality == b->quality && a->product == b->product && a->turns_left == b->turns_left &&
         a->turn == b->turn;
}

static gboolean
placements_equal (const Placement *a, const Placement *b)
{
  if (!same_numbers (a, b) || a->ordinal != b->ordinal || g_strcmp0 (a->name, b->name) != 0)
    return FALSE;
  if (a->supplies == NULL || b->supplies == NULL)
    return a->supplies == b->supplies;
  return memcmp (a->supplies, b->supplies, MAX_TYPES * sizeof *a->supplies) == 0;
}

static gboolean
units_match (const World *a,
             const World *b,
             gboolean (*match) (const Placement *, const Placement *))
{
  if (a->units == b->units)
    return TRUE;
  if (a->units->len != b->units->len)
    return FALSE;
  for (int i = 0; i < (int) a->units->len; i++)
    if (!match (world_unit (a, i), world_unit (b, i)))
      return FALSE;
  return TRUE;
}

static void
share (Scenario *edited, const Scenario *before)
{
  if (!units_match (scenario_world (edited), scenario_world (before), placements_equal))
    return;
  g_array_unref (scenario_world (edited)->units);
  scenario_world (edited)->units = g_array_ref (scenario_world (before)->units);
}

/* The units of @world that are not as in @other, which has as many. The array owns nothing. */
static GArray *
list_unlike (const World *world, const World *other)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (Placement));

  for (int i = 0; world->units != other->units && i < (int) world->units->len; i++)
    {
      Placement unit = *world_unit (world, i);

      unit.carrier = PLACEMENT_NONE;
      if (!placements_equal (world_unit (world, i), world_unit (other, i)))
        g_array_append_val (units, unit);
    }
  return units;
}

/* The XML without its rows, and those units that are known to be as in @other. */
static GBytes *
format_rest (const Scenario *scenario, const Scenario *other)
{
  g_autoptr (GArray) units = list_unlike (scenario_world (scenario), scenario_world (other));
  World world = *scenario_world (scenario);
  Scenario rest = *scenario;

  world.units = units;
  rest.part = &world;
  rest.grid.height = 0;
  rest.comments = NULL;
  return scenario_format (&rest);
}

static gboolean
equal (const Scenario *a, const Scenario *b)
{
  if (!units_match (scenario_world (a), scenario_world (b), same_numbers))
    return FALSE;

  g_autoptr (GBytes) first = format_rest (a, b);
  g_autoptr (GBytes) second = format_rest (b, a);

  return g_bytes_equal (first, second);
}

/* Patching */

static int
count_units (const World *world)
{
  return (int) world->units->len;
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
assemble_units (const World *rest, const World *from, const GArray *runs)
{
  GArray *units = g_array_sized_new (FALSE, FALSE, sizeof (Placement), count_units (from));
  g_autofree int *places = places_new (from);
  int own = 0;

  for (guint i = 0; i < runs->len; i++)
    {
      Run run = g_array_index (runs, Run, i);

      if (run.first == OWN_UNITS)
        {
          g_array_append_vals (units, world_unit (rest, own), run.count);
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

static Scenario *
copy_with_units (const Scenario *scenario, GArray *units)
{
  World world = *scenario_world (scenario);
  Scenario changed = *scenario;

  world.units = units;
  changed.part = &world;
  return scenario_copy (&changed);
}

static Scenario *
subtract (const Scenario *to, const Scenario *from, GArray **runs)
{
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (Placement));

  *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  compare_units (scenario_world (from), scenario_world (to), *runs, own);
  return copy_with_units (to, own);
}

static Scenario *
restore (const Scenario *rest, const Scenario *from, const GArray *runs)
{
  g_autoptr (GArray) units = assemble_units (scenario_world (rest), scenario_world (from), runs);

  return copy_with_units (rest, units);
}

const LargePart world_large_part = { share, equal, subtract, restore };
