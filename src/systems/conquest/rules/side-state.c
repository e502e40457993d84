#include "systems/conquest/rules/side-state.h"

#include <string.h>

#include "base/count.h"

SideState *
side_state_new (const WorldTables *tables, SideId side)
{
  SideState *side_state = g_new0 (SideState, 1);

  g_atomic_ref_count_init (&side_state->references);
  side_state->tables = world_tables_ref (tables);
  side_state->side = side;
  side_state->units = g_array_new (FALSE, FALSE, sizeof (Unit));
  side_state->terrain = memset (g_new (guint8, tables->size), TERRAIN_UNKNOWN, tables->size);
  side_state->marks = g_new (gint32, tables->size);
  for (HexId hex = 0; hex < tables->size; hex++)
    side_state->marks[hex] = UNIT_NONE;
  side_state->seen_units = g_array_new (FALSE, FALSE, sizeof (SeenUnit));
  side_state->standing = g_array_new (FALSE, FALSE, sizeof (StandingOrder));
  side_state->chronicle = g_array_new (FALSE, FALSE, sizeof (int));
  return side_state;
}

SideState *
side_state_ref (const SideState *side_state)
{
  SideState *shared = (SideState *) side_state;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
side_state_unref (SideState *side_state)
{
  if (!g_atomic_ref_count_dec (&side_state->references))
    return;
  world_tables_unref (side_state->tables);
  g_array_unref (side_state->units);
  g_free (side_state->terrain);
  g_free (side_state->marks);
  g_array_unref (side_state->seen_units);
  g_array_unref (side_state->standing);
  g_array_unref (side_state->chronicle);
  g_free (side_state);
}

SideState *
side_state_unshare (SideState *side_state)
{
  if (g_atomic_ref_count_compare (&side_state->references, 1))
    return side_state;

  SideState *copy = g_new (SideState, 1);

  *copy = (SideState){
    .tables = world_tables_ref (side_state->tables),
    .side = side_state->side,
    .units = g_array_copy (side_state->units),
    .n_units = side_state->n_units,
    .first_free = side_state->first_free,
    .terrain = g_memdup2 (side_state->terrain, side_state->tables->size),
    .marks = g_memdup2 (side_state->marks, side_state->tables->size * sizeof (gint32)),
    .seen_units = g_array_copy (side_state->seen_units),
    .standing = g_array_copy (side_state->standing),
    .chronicle = g_array_copy (side_state->chronicle),
    .gives_orders = side_state->gives_orders,
    .tally = side_state->tally,
  };
  g_atomic_ref_count_init (&copy->references);
  memcpy (copy->serials, side_state->serials, sizeof copy->serials);
  memcpy (copy->group_names, side_state->group_names, sizeof copy->group_names);
  side_state_unref (side_state);
  return copy;
}

void
side_state_number_unit (SideState *side_state, Unit *unit)
{
  side_state->serials[unit->type] = count_up (side_state->serials[unit->type], MAX_SERIAL);
  unit->serial = side_state->serials[unit->type];
}

UnitId
side_state_next_id (const SideState *side_state)
{
  int slot = side_state->first_free;

  while (slot < (int) side_state->units->len && side_state_slot (side_state, slot) != NULL)
    slot++;
  return slot * UNIT_ID_STRIDE + side_state_index (side_state->side);
}

Unit *
side_state_add_unit_at (SideState *side_state, int slot, int type)
{
  static const Unit free_slot = { .id = UNIT_NONE };
  const Period *period = side_state->tables->period;

  while ((int) side_state->units->len <= slot)
    g_array_append_val (side_state->units, free_slot);
  if (side_state_slot (side_state, slot) != NULL)
    return NULL;

  Unit *unit = &g_array_index (side_state->units, Unit, slot);

  *unit = (Unit){ .id = slot * UNIT_ID_STRIDE + side_state_index (side_state->side),
                  .type = type,
                  .hex = HEX_NONE,
                  .carrier = UNIT_NONE,
                  .cargo = UNIT_NONE,
                  .next = UNIT_NONE,
                  .hp = period->hp[type],
                  .morale = period->max_morale[type],
                  .name = NAME_NONE,
                  .origin = side_state->side,
                  .product = TYPE_NONE,
                  .landscaping = TYPE_NONE,
                  .order = ORDER_AWAKE };
  side_state->n_units++;
  return unit;
}

Unit *
side_state_add_unit (SideState *side_state, int type)
{
  int slot = side_state_next_id (side_state) / UNIT_ID_STRIDE;

  side_state->first_free = slot + 1;
  return side_state_add_unit_at (side_state, slot, type);
}

void
side_state_drop_unit (SideState *side_state, Unit *unit)
{
  side_state->first_free = MIN (side_state->first_free, unit->id / UNIT_ID_STRIDE);
  side_state->n_units--;
  unit->id = UNIT_NONE;
}

void
side_state_remember (SideState *side_state, const SeenUnit *seen_unit)
{
  SeenUnit *known = side_state_seen_unit (side_state, seen_unit->sighting.hex);

  if (known != NULL)
    *known = *seen_unit;
  else
    {
      side_state->marks[seen_unit->sighting.hex] = -2 - (int) side_state->seen_units->len;
      g_array_append_val (side_state->seen_units, *seen_unit);
    }
}

void
side_state_forget (SideState *side_state, HexId hex)
{
  if (side_state_seen_unit (side_state, hex) == NULL)
    return;

  int mark = side_state->marks[hex];

  side_state
      ->marks[g_array_index (side_state->seen_units, SeenUnit, side_state->seen_units->len - 1)
                  .sighting.hex] = mark;
  side_state->marks[hex] = UNIT_NONE;
  g_array_remove_index_fast (side_state->seen_units, -2 - mark);
}

const Order *
side_state_standing_order (const SideState *side_state, UnitId carrier, int type)
{
  for (guint i = 0; i < side_state->standing->len; i++)
    {
      const StandingOrder *standing = &g_array_index (side_state->standing, StandingOrder, i);

      if (standing->carrier == carrier && standing->type == type)
        return &standing->order;
    }
  return NULL;
}

int
side_state_territory (const SideState *side_state)
{
  int total = 0;

  UNIT_FOREACH (id, side_state)
    total += side_state->tables->period->territory[side_state_get (side_state, id)->type];
  return total;
}

const char *
side_state_raw_name (const SideState *side_state, int name)
{
  return name != NAME_NONE ? side_state->tables->names->pdata[name] : NULL;
}

const char *
side_state_name (const SideState *side_state, int name)
{
  const char *text = side_state_raw_name (side_state, name);

  return text != NULL && name < (int) side_state->tables->n_scenario_names
             ? scenario_text (side_state->tables->scenario, text)
             : text;
}
