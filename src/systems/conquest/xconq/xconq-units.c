/* The units of an Xconq file, and how those that share a hex fit inside each other. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/arrays.h"
#include "core/scenario/text.h"
#include "systems/conquest/scenario/stacks.h"
#include "systems/conquest/scenario/world.h"
#include "systems/conquest/xconq/xconq-sections.h"

#define NO_PRODUCT 31

/* The numbers on a unit's second line. */
enum
{
  DETAIL_ID,
  DETAIL_SERIAL,
  DETAIL_ORIGIN,
  DETAIL_HP,
  DETAIL_QUALITY,
  DETAIL_PRODUCT = 7,
  DETAIL_TURNS_LEFT,
  DETAIL_CARRIER = 10,
  DETAIL_SUPPLIES,
};

typedef struct
{
  Placement unit;
  const Source *source;
  int id;         /* the file's own, or -1 */
  int carrier_id; /* likewise */
  int rank;       /* on one hex, lower ranks go first and so are outermost */
} Arrival;

static void
arrival_clear (Arrival *arrival)
{
  g_free (arrival->unit.name);
  g_free (arrival->unit.supplies);
}

static gboolean
read_details (const Period *period, Arrival *arrival, Source *source)
{
  Placement *unit = &arrival->unit;
  int numbers[MAX_FIELDS] = { 0 };

  if (!read_numbers (source, numbers, DETAIL_SUPPLIES + period->counts[AXIS_RESOURCE], MAX_FIELDS))
    return FALSE;

  int product = numbers[DETAIL_PRODUCT] % 256;

  arrival->id = numbers[DETAIL_ID];
  arrival->carrier_id = numbers[DETAIL_CARRIER];
  unit->serial = CLAMP (numbers[DETAIL_SERIAL], 0, G_MAXINT16);
  unit->origin = MAX (numbers[DETAIL_ORIGIN], SIDE_NONE);
  unit->hp = numbers[DETAIL_HP] < period->hp[unit->type] ? MAX (numbers[DETAIL_HP], 1) : 0;
  unit->quality = CLAMP (numbers[DETAIL_QUALITY], 0, period->max_quality[unit->type]);
  if (product != NO_PRODUCT && product >= 0 && product < period->counts[AXIS_UNIT] &&
      period->make[product][unit->type] > 0)
    {
      unit->product = product;
      unit->turns_left = CLAMP (numbers[DETAIL_TURNS_LEFT], 0, G_MAXINT16);
    }
  unit->supplies = g_new0 (gint16, MAX_TYPES);
  for (int resource = 0; resource < period->counts[AXIS_RESOURCE]; resource++)
    unit->supplies[resource] = (gint16) CLAMP (numbers[DETAIL_SUPPLIES + resource], 0,
                                               period->storage[resource][unit->type]);
  return TRUE;
}

static gboolean
read_unit (const Scenario *scenario, Section *section, GArray *arrivals)
{
  const Period *period = scenario_world (scenario)->period;
  Source *source = &section->body;
  g_autofree char *line = source_line (source);
  g_autofree char *folded = text_fold (line != NULL ? line : "");
  g_auto (GStrv) fields = g_strsplit (folded, " ", 3);
  int numbers[3] = { 0 };

  if (g_strv_length (fields) < 3 || parse_numbers (fields[2], numbers, 3) < 3 ||
      fields[0][1] != '\0')
    return source_fail (source, _ ("A unit’s line has a letter, a name, x,y and a side"));

  Arrival arrival = { placement_make (period_find_letter (period, AXIS_UNIT, fields[0][0]),
                                      xconq_hex (&scenario->grid, numbers[0], numbers[1])),
                      source, -1, -1, 0 };

  if (arrival.unit.type == TYPE_NONE)
    return source_fail (
        source, _ ("The period “%s” has no unit “%s”. Give this map’s own period with --period"),
        period->name, fields[0]);
  if (numbers[2] >= MAX_SIDES)
    return source_fail (source, _ ("A world has %d to %d sides"), WORLD_MIN_SIDES, MAX_SIDES);
  if (arrivals->len == WORLD_MAX_UNITS)
    return source_fail (source, _ ("A world can have at most %d units"), WORLD_MAX_UNITS);
  if (!source_check_name (source, fields[1]))
    return FALSE;
  arrival.unit.line = source->line;
  arrival.unit.side = arrival.unit.origin = MAX (numbers[2], SIDE_NONE);
  if (section->numbers[1] > 1 && !read_details (period, &arrival, source))
    return FALSE;
  arrival.unit.name = g_str_equal (fields[1], "*") ? NULL : xconq_name (fields[1]);
  g_array_append_val (arrivals, arrival);
  return TRUE;
}

/* A type that carries more kinds than carry it belongs outside. */
static int
rank_of (const Period *period, const Arrival *arrival)
{
  int type = arrival->unit.type;
  int rank = arrival->carrier_id >= 0 ? 4 * MAX_TYPES : 0;

  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    rank += (period->capacity[type][other] > 0) - (period->capacity[other][type] > 0);
  return rank;
}

static int
compare_ranks (const Arrival *a, const Arrival *b)
{
  return a->rank - b->rank;
}

static void
warn_about (const Arrival *arrival, const char *message)
{
  Source place = *arrival->source;

  place.line = arrival->unit.line;
  source_warn (&place, "%s", message);
}

/* @indices leads from a file's unit id to the index of its placement plus one. */
static int
find_carrier (const World *world, const Stacks *stacks, const Arrival *arrival, GHashTable *indices)
{
  const Placement *unit = &arrival->unit;
  int named =
      GPOINTER_TO_INT (g_hash_table_lookup (indices, GINT_TO_POINTER (arrival->carrier_id))) - 1;

  if (named != PLACEMENT_NONE && world_unit (world, named)->hex == unit->hex &&
      stacks_has_room (stacks, named, unit->type))
    return named;
  return stacks_find_room (stacks, unit->hex, unit->type);
}

static HexId
free_hex_beside (const Scenario *scenario, const guint8 *taken, const Placement *unit)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = grid_neighbour (&scenario->grid, unit->hex, direction);

      if (world_is_inside (&scenario->grid, hex) && !taken[hex] &&
          scenario_world (scenario)->period->moves[scenario->terrain[hex]][unit->type] >= 0)
        return hex;
    }
  return HEX_NONE;
}

/* FALSE if the unit has to be left out. */
static gboolean
find_place (const Scenario *scenario,
            const Stacks *stacks,
            Arrival *arrival,
            GHashTable *indices,
            const guint8 *taken)
{
  Placement *unit = &arrival->unit;

  if (!world_is_inside (&scenario->grid, unit->hex))
    {
      warn_about (arrival, _ ("This unit is outside the playable area, and is left out"));
      return FALSE;
    }

  int top = stacks_top (stacks, unit->hex);

  if (top == PLACEMENT_NONE)
    return TRUE;
  if (world_unit (scenario_world (scenario), top)->side == unit->side)
    unit->carrier = find_carrier (scenario_world (scenario), stacks, arrival, indices);
  if (unit->carrier != PLACEMENT_NONE)
    return TRUE;
  unit->hex = free_hex_beside (scenario, taken, unit);
  warn_about (arrival, unit->hex != HEX_NONE
                           ? _ ("This unit cannot share its hex, and is put beside it")
                           : _ ("This unit cannot share its hex, and is left out"));
  return unit->hex != HEX_NONE;
}

static void
place_all (Scenario *scenario, GArray *arrivals)
{
  g_autoptr (Stacks) stacks = stacks_new (scenario);
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  g_autofree guint8 *taken = g_new0 (guint8, grid_size (&scenario->grid));
  GArray *units = scenario_world (scenario)->units;

  for (guint i = 0; i < arrivals->len; i++)
    if (g_array_index (arrivals, Arrival, i).unit.hex != HEX_NONE)
      taken[g_array_index (arrivals, Arrival, i).unit.hex] = TRUE;
  for (guint i = 0; i < arrivals->len; i++)
    {
      Arrival *arrival = &g_array_index (arrivals, Arrival, i);

      if (!find_place (scenario, stacks, arrival, indices, taken))
        continue;
      taken[arrival->unit.hex] = TRUE;
      arrival->unit.line = 0;
      g_array_append_val (units, arrival->unit);
      arrival->unit = placement_make (TYPE_NONE, HEX_NONE);
      stacks_add (stacks, (int) units->len - 1);
      if (arrival->id >= 0)
        g_hash_table_insert (indices, GINT_TO_POINTER (arrival->id), GUINT_TO_POINTER (units->len));
    }
}

gboolean
read_units_sections (Scenario *scenario, GArray *sections, int *n_sides)
{
  g_autoptr (GArray) arrivals = owning_array_new (sizeof (Arrival), (GDestroyNotify) arrival_clear);

  for (guint i = 0; i < sections->len; i++)
    {
      Section *section = &g_array_index (sections, Section, i);

      for (int n = 0; n < section->n_lines / section->numbers[1]; n++)
        if (!read_unit (scenario, section, arrivals))
          return FALSE;
    }
  for (guint i = 0; i < arrivals->len; i++)
    *n_sides = MAX (*n_sides, g_array_index (arrivals, Arrival, i).unit.side + 1);
  for (guint i = 0; i < arrivals->len; i++)
    {
      Arrival *arrival = &g_array_index (arrivals, Arrival, i);

      arrival->rank = rank_of (scenario_world (scenario)->period, arrival);
      if (arrival->unit.origin >= *n_sides)
        arrival->unit.origin = SIDE_NONE;
    }
  g_array_sort (arrivals, (GCompareFunc) compare_ranks);
  place_all (scenario, arrivals);
  return TRUE;
}
