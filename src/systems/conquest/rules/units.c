/* Units come, go and move only here, so that hexes, cargo lists and sight always agree. */
#include "systems/conquest/rules/engine.h"

void
unit_attach (Conquest *game, Unit *unit, HexId hex, UnitId carrier)
{
  SideState *side_state = conquest_owner (game, unit->id);

  unit->hex = hex;
  unit->carrier = carrier;
  if (carrier == UNIT_NONE)
    {
      side_state_forget (side_state, hex);
      side_state->marks[hex] = game->tops[hex] = unit->id;
      side_state->terrain[hex] = game->terrain[hex];
      return;
    }

  UnitId *link = &side_state_get (side_state, carrier)->cargo;

  while (*link != UNIT_NONE && *link < unit->id)
    link = &side_state_get (side_state, *link)->next;
  unit->next = *link;
  *link = unit->id;
}

static void
detach (Conquest *game, Unit *unit)
{
  SideState *side_state = conquest_owner (game, unit->id);

  if (unit->carrier == UNIT_NONE)
    {
      side_state->marks[unit->hex] = game->tops[unit->hex] = UNIT_NONE;
      return;
    }

  UnitId *link = &side_state_get (side_state, unit->carrier)->cargo;

  while (*link != unit->id)
    link = &side_state_get (side_state, *link)->next;
  *link = unit->next;
  unit->next = unit->carrier = UNIT_NONE;
}

Unit *
unit_create (Conquest *game, SideId side, int type, HexId hex, UnitId carrier)
{
  SideState *side_state = conquest_side_state (game, side);
  Unit *unit = side_state_add_unit (side_state, type);

  side_state_number_unit (side_state, unit);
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
  SideState *side_state = conquest_owner (game, unit->id);
  HexId from = unit->hex;
  gboolean was_outermost = unit->carrier == UNIT_NONE;
  KnownDamage damage = records_damage (game, unit);

  detach (game, unit);
  unit_attach (game, unit, hex, carrier);
  for (Unit *inside = unit; inside != NULL; inside = side_state_walk (side_state, unit, inside))
    inside->hex = hex;
  for (Unit *inside = unit; inside != NULL; inside = side_state_walk (side_state, unit, inside))
    vision_shift (game, inside, from);
  if (was_outermost)
    vision_refresh (game, from);
  if (carrier == UNIT_NONE)
    vision_refresh (game, hex);
  records_follow (game, unit, &damage);
}

static void
cancel_orders_about (Conquest *game, SideState *side_state, UnitId gone)
{
  UNIT_FOREACH (id, side_state)
    {
      Unit *unit = side_state_get (side_state, id);

      if (unit->order.target == gone && order_is_journey (unit->order.kind))
        unit->order.target = UNIT_NONE;
      else if (unit->order.target == gone && unit->hex != HEX_NONE)
        order_wake (game, unit, CAUSE_BLOCKED);
    }
  for (guint i = side_state->standing->len; i > 0; i--)
    {
      const StandingOrder *standing = &g_array_index (side_state->standing, StandingOrder, i - 1);

      if (standing->carrier == gone || standing->order.target == gone)
        g_array_remove_index (side_state->standing, i - 1);
    }
}

/* A copy of the unit and of all inside it, each carrier before its occupants. They leave the game
 * but for their watch, which release() ends. */
static GArray *
lift (Conquest *game, Unit *unit)
{
  SideState *side_state = conquest_owner (game, unit->id);
  GArray *group = g_array_new (FALSE, FALSE, sizeof (Unit));

  detach (game, unit);
  for (const Unit *inside = unit; inside != NULL;
       inside = side_state_walk (side_state, unit, inside))
    g_array_append_val (group, *inside);
  for (guint i = 0; i < group->len; i++)
    side_state_drop_unit (side_state,
                          side_state_get (side_state, g_array_index (group, Unit, i).id));
  for (guint i = 0; side_state->gives_orders && i < group->len; i++)
    cancel_orders_about (game, side_state, g_array_index (group, Unit, i).id);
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
adopt (Conquest *game, SideState *side_state, const Unit *old, UnitId carrier)
{
  Unit *unit = side_state_add_unit (side_state, old->type);

  unit->hp = old->hp;
  unit->quality = old->quality;
  unit->morale = old->morale;
  unit->name = old->name;
  unit->origin = old->origin;
  if (game->tables->fixed_products && old->product != TYPE_NONE)
    {
      unit->product = old->product;
      unit->work_left = old->work_left;
      unit->work_done = old->work_done;
    }
  side_state_number_unit (side_state, unit);
  memcpy (unit->supplies, old->supplies, sizeof unit->supplies);
  unit_attach (game, unit, old->hex, carrier);
  vision_shift (game, unit, HEX_NONE);
  return unit;
}

Unit *
unit_transfer (Conquest *game, Unit *unit, SideId side)
{
  SideState *side_state = conquest_side_state (game, side);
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
      new_ids[i] = adopt (game, side_state, old, carrier)->id;
    }
  release (game, group);
  return side_state_top (side_state, hex);
}

void
terrain_change (Conquest *game, HexId hex, int terrain)
{
  game->terrain[hex] = terrain;
  if (game->tops[hex] != UNIT_NONE)
    conquest_owner (game, game->tops[hex])->terrain[hex] = terrain;
  vision_refresh (game, hex);
}
