/* Units come, go and move only here, so that hexes, cargo lists and sight always agree. */
#include "rules/conquest/engine.h"

void
unit_attach (Conquest *game, Unit *unit, HexId hex, UnitId carrier)
{
  Realm *realm = conquest_owner (game, unit->id);

  unit->hex = hex;
  unit->carrier = carrier;
  if (carrier == UNIT_NONE)
    {
      realm_forget (realm, hex);
      realm->marks[hex] = game->tops[hex] = unit->id;
      realm->terrain[hex] = game->terrain[hex];
      return;
    }

  UnitId *link = &realm_get (realm, carrier)->cargo;

  while (*link != UNIT_NONE && *link < unit->id)
    link = &realm_get (realm, *link)->next;
  unit->next = *link;
  *link = unit->id;
}

static void
detach (Conquest *game, Unit *unit)
{
  Realm *realm = conquest_owner (game, unit->id);

  if (unit->carrier == UNIT_NONE)
    {
      realm->marks[unit->hex] = game->tops[unit->hex] = UNIT_NONE;
      return;
    }

  UnitId *link = &realm_get (realm, unit->carrier)->cargo;

  while (*link != unit->id)
    link = &realm_get (realm, *link)->next;
  *link = unit->next;
  unit->next = unit->carrier = UNIT_NONE;
}

Unit *
unit_create (Conquest *game, SideId side, int type, HexId hex, UnitId carrier)
{
  Realm *realm = conquest_realm (game, side);
  Unit *unit = realm_add_unit (realm, type);

  realm_number_unit (realm, unit);
  unit_attach (game, unit, hex, carrier);
  vision_shift (game, unit, HEX_NONE);
  if (carrier == UNIT_NONE)
    vision_refresh (game, hex);
  return unit;
}

Unit *
unit_enclose (Conquest *game, Unit *unit, int type)
{
  UnitId id = unit->id;
  HexId hex = unit->hex;

  detach (game, unit);

  Unit *shell = unit_create (game, unit_side (id), type, hex, UNIT_NONE);

  unit_attach (game, conquest_get (game, id), hex, shell->id);
  vision_shift (game, conquest_get (game, id), hex);
  return shell;
}

void
unit_relocate (Conquest *game, Unit *unit, HexId hex, UnitId carrier)
{
  const Realm *realm = conquest_owner (game, unit->id);
  HexId from = unit->hex;
  gboolean was_outermost = unit->carrier == UNIT_NONE;

  detach (game, unit);
  unit_attach (game, unit, hex, carrier);
  for (Unit *inside = unit; inside != NULL; inside = realm_walk (realm, unit, inside))
    inside->hex = hex;
  for (Unit *inside = unit; inside != NULL; inside = realm_walk (realm, unit, inside))
    vision_shift (game, inside, from);
  if (was_outermost)
    vision_refresh (game, from);
  if (carrier == UNIT_NONE)
    vision_refresh (game, hex);
}

static void
cancel_orders_about (Conquest *game, Realm *realm, UnitId gone)
{
  REALM_FOREACH (id, realm)
    if (realm_get (realm, id)->order.target == gone && realm_get (realm, id)->hex != HEX_NONE)
      order_wake (game, realm_get (realm, id), CAUSE_BLOCKED);
  for (guint i = realm->standing->len; i > 0; i--)
    {
      const StandingOrder *standing = &g_array_index (realm->standing, StandingOrder, i - 1);

      if (standing->carrier == gone || standing->order.target == gone)
        g_array_remove_index (realm->standing, i - 1);
    }
}

/* A copy of the unit and of all inside it, each carrier before its occupants. They leave the game
 * but for their watch, which release() ends. */
static GArray *
lift (Conquest *game, Unit *unit)
{
  Realm *realm = conquest_owner (game, unit->id);
  GArray *group = g_array_new (FALSE, FALSE, sizeof (Unit));

  detach (game, unit);
  for (const Unit *inside = unit; inside != NULL; inside = realm_walk (realm, unit, inside))
    g_array_append_val (group, *inside);
  for (guint i = 0; i < group->len; i++)
    realm_drop_unit (realm, realm_get (realm, g_array_index (group, Unit, i).id));
  for (guint i = 0; realm->gives_orders && i < group->len; i++)
    cancel_orders_about (game, realm, g_array_index (group, Unit, i).id);
  return group;
}

/* The old owner sees what has become of the hex before its watchers there are gone. */
static void
release (Conquest *game, GArray *group)
{
  HexId hex = g_array_index (group, Unit, 0).hex;

  if (game->tops[hex] == UNIT_NONE ||
      unit_side (game->tops[hex]) != unit_side (g_array_index (group, Unit, 0).id))
    vision_refresh (game, hex);
  for (guint i = 0; i < group->len; i++)
    {
      g_array_index (group, Unit, i).hex = HEX_NONE;
      vision_shift (game, &g_array_index (group, Unit, i), hex);
    }
}

void
unit_remove (Conquest *game, Unit *unit)
{
  g_autoptr (GArray) group = lift (game, unit);

  release (game, group);
}

static Unit *
adopt (Conquest *game, Realm *realm, const Unit *old, UnitId carrier)
{
  Unit *unit = realm_add_unit (realm, old->type);

  unit->hp = old->hp;
  unit->quality = old->quality;
  unit->morale = old->morale;
  unit->name = old->name;
  unit->origin = old->origin;
  if (game->atlas->fixed_products && old->product != TYPE_NONE)
    {
      unit->product = old->product;
      unit->work_left = old->work_left;
      unit->work_done = old->work_done;
    }
  realm_number_unit (realm, unit);
  memcpy (unit->supplies, old->supplies, sizeof unit->supplies);
  unit_attach (game, unit, old->hex, carrier);
  vision_shift (game, unit, HEX_NONE);
  return unit;
}

Unit *
unit_transfer (Conquest *game, Unit *unit, SideId side)
{
  Realm *realm = conquest_realm (game, side);
  HexId hex = unit->hex;
  g_autoptr (GArray) group = lift (game, unit);
  g_autofree UnitId *new_ids = g_new0 (UnitId, group->len);

  for (guint i = 0; i < group->len; i++)
    {
      const Unit *old = &g_array_index (group, Unit, i);
      UnitId carrier = UNIT_NONE;

      for (guint outer = i; outer > 0 && carrier == UNIT_NONE; outer--)
        if (g_array_index (group, Unit, outer - 1).id == old->carrier)
          carrier = new_ids[outer - 1];
      new_ids[i] = adopt (game, realm, old, carrier)->id;
    }
  release (game, group);
  return realm_top (realm, hex);
}

void
terrain_change (Conquest *game, HexId hex, int terrain)
{
  game->terrain[hex] = terrain;
  if (game->tops[hex] != UNIT_NONE)
    conquest_owner (game, game->tops[hex])->terrain[hex] = terrain;
  vision_refresh (game, hex);
}
