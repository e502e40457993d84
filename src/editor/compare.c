#include "editor/compare.h"

#include "scenario/scenario-xml.h"

static gboolean
same_numbers (const Placement *a, const Placement *b)
{
  return a->type == b->type && a->side == b->side && a->origin == b->origin && a->hex == b->hex &&
         a->carrier == b->carrier && a->serial == b->serial && a->hp == b->hp &&
         a->quality == b->quality && a->product == b->product && a->turns_left == b->turns_left;
}

gboolean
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
  if (a->units == NULL || b->units == NULL || a->units->len != b->units->len)
    return FALSE;
  for (int i = 0; i < (int) a->units->len; i++)
    if (!match (world_unit (a, i), world_unit (b, i)))
      return FALSE;
  return TRUE;
}

void
share_equal_units (Scenario *edited, const Scenario *before)
{
  if (edited->world.units == NULL ||
      !units_match (&edited->world, &before->world, placements_equal))
    return;
  g_array_unref (edited->world.units);
  edited->world.units = g_array_ref (before->world.units);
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

/* The XML without those rows and units of a world that are known to be as in @other. */
static GBytes *
format_rest (const Scenario *scenario, const Scenario *other)
{
  g_autoptr (GArray) units = list_unlike (&scenario->world, &other->world);
  Scenario rest = *scenario;

  if (rest.grid.wraps)
    rest.grid.height = 0;
  rest.world.units = units;
  rest.comments = NULL;
  return scenario_format (&rest);
}

gboolean
scenarios_equal (const Scenario *a, const Scenario *b)
{
  if (a->grid.width != b->grid.width || a->grid.height != b->grid.height ||
      memcmp (a->terrain, b->terrain, grid_size (&a->grid)) != 0 ||
      !units_match (&a->world, &b->world, same_numbers))
    return FALSE;

  g_autoptr (GBytes) first = format_rest (a, b);
  g_autoptr (GBytes) second = format_rest (b, a);
  return g_bytes_equal (first, second);
}
