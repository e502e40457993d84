#include "config.h"

#include "systems/conquest/scenario/world.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/arrays.h"

const char *const stance_words[] = { "war", "peace", "ally", NULL };
const char *const condition_words[] = { "territory", "units", "resources", "hold", NULL };

Placement
placement_make (int type, HexId hex)
{
  return (Placement){ .type = type,
                      .side = SIDE_NONE,
                      .origin = SIDE_NONE,
                      .hex = hex,
                      .carrier = PLACEMENT_NONE,
                      .product = TYPE_NONE };
}

Axis
condition_axis (ConditionKind kind)
{
  if (kind == CONDITION_UNITS)
    return AXIS_UNIT;
  return kind == CONDITION_RESOURCES ? AXIS_RESOURCE : AXIS_NONE;
}

static void
placement_clear (Placement *placement)
{
  g_free (placement->name);
  g_free (placement->supplies);
}

static void
make_parts (World *world, const Period *period)
{
  world->period = period_ref (period);
  world->units = owning_array_new (sizeof (Placement), (GDestroyNotify) placement_clear);
  world->conditions = g_array_new (FALSE, FALSE, sizeof (Condition));
}

void
world_init (World *world, const Period *period)
{
  *world = (World){ .last_turn = WORLD_USUAL_LAST_TURN };
  make_parts (world, period);
}

void
world_copy (World *copy, const World *world)
{
  *copy = *world;
  if (world->period == NULL)
    return;
  make_parts (copy, world->period);
  g_array_append_vals (copy->conditions, world->conditions->data, world->conditions->len);
  for (int i = 0; i < (int) world->units->len; i++)
    {
      Placement unit = *world_unit (world, i);

      unit.name = g_strdup (unit.name);
      unit.supplies = g_memdup2 (unit.supplies, MAX_TYPES * sizeof (gint16));
      g_array_append_val (copy->units, unit);
    }
}

void
world_clear (World *world)
{
  g_clear_pointer (&world->period, period_unref);
  g_clear_pointer (&world->units, g_array_unref);
  g_clear_pointer (&world->conditions, g_array_unref);
}

gboolean
world_has_reinforcements (const World *world)
{
  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->turn > 0)
      return TRUE;
  return FALSE;
}

gboolean
world_size_allowed (int width, int height)
{
  return MIN (width, height) >= WORLD_MIN_SPAN && MAX (width, height) <= WORLD_MAX_SPAN &&
         width * height <= WORLD_MAX_HEXES;
}

char *
world_size_refusal (void)
{
  return g_strdup_printf (_ ("A world has %d to %d hexes a side, and at most %d in all"),
                          WORLD_MIN_SPAN, WORLD_MAX_SPAN, WORLD_MAX_HEXES);
}

Grid
world_grid (int width, int height)
{
  return (Grid){ GRID_ROWS, STAGGER_EVEN, width, height, 0, 0, TRUE };
}
