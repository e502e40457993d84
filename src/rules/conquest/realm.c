#include "rules/conquest/realm.h"

#include <string.h>

#include "base/count.h"

Realm *
realm_new (const Atlas *atlas, SideId side)
{
  Realm *realm = g_new0 (Realm, 1);

  g_atomic_ref_count_init (&realm->references);
  realm->atlas = atlas_ref (atlas);
  realm->side = side;
  realm->units = g_array_new (FALSE, FALSE, sizeof (Unit));
  realm->terrain = memset (g_new (guint8, atlas->size), TERRAIN_UNKNOWN, atlas->size);
  realm->marks = g_new (gint32, atlas->size);
  for (HexId hex = 0; hex < atlas->size; hex++)
    realm->marks[hex] = UNIT_NONE;
  realm->foreigners = g_array_new (FALSE, FALSE, sizeof (Foreigner));
  realm->standing = g_array_new (FALSE, FALSE, sizeof (StandingOrder));
  realm->chronicle = g_array_new (FALSE, FALSE, sizeof (int));
  return realm;
}

Realm *
realm_ref (const Realm *realm)
{
  Realm *shared = (Realm *) realm;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
realm_unref (Realm *realm)
{
  if (!g_atomic_ref_count_dec (&realm->references))
    return;
  atlas_unref (realm->atlas);
  g_array_unref (realm->units);
  g_free (realm->terrain);
  g_free (realm->marks);
  g_array_unref (realm->foreigners);
  g_array_unref (realm->standing);
  g_array_unref (realm->chronicle);
  g_free (realm);
}

Realm *
realm_unshare (Realm *realm)
{
  if (g_atomic_ref_count_compare (&realm->references, 1))
    return realm;

  Realm *copy = g_new (Realm, 1);

  *copy = (Realm){
    .atlas = atlas_ref (realm->atlas),
    .side = realm->side,
    .units = g_array_copy (realm->units),
    .n_units = realm->n_units,
    .first_free = realm->first_free,
    .terrain = g_memdup2 (realm->terrain, realm->atlas->size),
    .marks = g_memdup2 (realm->marks, realm->atlas->size * sizeof (gint32)),
    .foreigners = g_array_copy (realm->foreigners),
    .standing = g_array_copy (realm->standing),
    .chronicle = g_array_copy (realm->chronicle),
    .gives_orders = realm->gives_orders,
  };
  g_atomic_ref_count_init (&copy->references);
  memcpy (copy->serials, realm->serials, sizeof copy->serials);
  realm_unref (realm);
  return copy;
}

void
realm_number_unit (Realm *realm, Unit *unit)
{
  realm->serials[unit->type] = count_up (realm->serials[unit->type], MAX_SERIAL);
  unit->serial = realm->serials[unit->type];
}

UnitId
realm_next_id (const Realm *realm)
{
  int slot = realm->first_free;

  while (slot < (int) realm->units->len && realm_slot (realm, slot) != NULL)
    slot++;
  return slot * UNIT_ID_STRIDE + realm_index (realm->side);
}

Unit *
realm_add_unit_at (Realm *realm, int slot, int type)
{
  static const Unit free_slot = { .id = UNIT_NONE };
  const Period *period = realm->atlas->period;

  while ((int) realm->units->len <= slot)
    g_array_append_val (realm->units, free_slot);
  if (realm_slot (realm, slot) != NULL)
    return NULL;

  Unit *unit = &g_array_index (realm->units, Unit, slot);

  *unit = (Unit){ .id = slot * UNIT_ID_STRIDE + realm_index (realm->side),
                  .type = type,
                  .hex = HEX_NONE,
                  .carrier = UNIT_NONE,
                  .cargo = UNIT_NONE,
                  .next = UNIT_NONE,
                  .hp = period->hp[type],
                  .morale = period->max_morale[type],
                  .name = NAME_NONE,
                  .origin = realm->side,
                  .product = TYPE_NONE,
                  .landscaping = TYPE_NONE,
                  .order = ORDER_AWAKE };
  realm->n_units++;
  return unit;
}

Unit *
realm_add_unit (Realm *realm, int type)
{
  int slot = realm_next_id (realm) / UNIT_ID_STRIDE;

  realm->first_free = slot + 1;
  return realm_add_unit_at (realm, slot, type);
}

void
realm_drop_unit (Realm *realm, Unit *unit)
{
  realm->first_free = MIN (realm->first_free, unit->id / UNIT_ID_STRIDE);
  realm->n_units--;
  unit->id = UNIT_NONE;
}

void
realm_remember (Realm *realm, const Foreigner *foreigner)
{
  Foreigner *known = realm_foreigner (realm, foreigner->sighting.hex);

  if (known != NULL)
    *known = *foreigner;
  else
    {
      realm->marks[foreigner->sighting.hex] = -2 - (int) realm->foreigners->len;
      g_array_append_val (realm->foreigners, *foreigner);
    }
}

void
realm_forget (Realm *realm, HexId hex)
{
  if (realm_foreigner (realm, hex) == NULL)
    return;

  int mark = realm->marks[hex];

  realm->marks[g_array_index (realm->foreigners, Foreigner, realm->foreigners->len - 1)
                   .sighting.hex] = mark;
  realm->marks[hex] = UNIT_NONE;
  g_array_remove_index_fast (realm->foreigners, -2 - mark);
}

const Order *
realm_standing_order (const Realm *realm, UnitId carrier, int type)
{
  for (guint i = 0; i < realm->standing->len; i++)
    {
      const StandingOrder *standing = &g_array_index (realm->standing, StandingOrder, i);

      if (standing->carrier == carrier && standing->type == type)
        return &standing->order;
    }
  return NULL;
}

int
realm_territory (const Realm *realm)
{
  int total = 0;

  REALM_FOREACH (id, realm)
    total += realm->atlas->period->territory[realm_get (realm, id)->type];
  return total;
}

Unit *
realm_walk_past (const Realm *realm, const Unit *root, const Unit *unit)
{
  while (unit != root && unit->next == UNIT_NONE)
    unit = realm_get (realm, unit->carrier);
  return unit != root ? realm_get (realm, unit->next) : NULL;
}

Unit *
realm_walk (const Realm *realm, const Unit *root, const Unit *unit)
{
  return unit->cargo != UNIT_NONE ? realm_get (realm, unit->cargo)
                                  : realm_walk_past (realm, root, unit);
}

const char *
realm_name (const Realm *realm, int name)
{
  return name != NAME_NONE ? world_unit (&realm->atlas->scenario->world, name)->name : NULL;
}
