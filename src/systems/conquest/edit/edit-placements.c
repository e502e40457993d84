/* The units that a world starts with or is sent. A carrier always comes before its cargo in the
 * list. */
#include "editor/cells.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/scenario/stacks.h"

/* How far from the original a duplicate may stand. */
#define DUPLICATE_REACH 4
/* To choose a free one from. */
#define INVENTED_NAMES 32

int
placement_at (const World *world, HexId hex)
{
  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->hex == hex && world_unit (world, i)->turn == 0)
      return i;
  return PLACEMENT_NONE;
}

int
placement_shown_at (const World *world, HexId hex)
{
  int shown = placement_at (world, hex);

  for (int i = 0; shown == PLACEMENT_NONE && i < (int) world->units->len; i++)
    if (world_unit (world, i)->hex == hex)
      shown = i;
  return shown;
}

const char *
placement_title (const Scenario *scenario, int index)
{
  const Placement *unit = world_unit (scenario_world (scenario), index);

  return unit->name != NULL ? unit->name : scenario_type_name (scenario, AXIS_UNIT, unit->type);
}

static Stacks *
stack_on (const Scenario *scenario, HexId hex)
{
  Stacks *stacks = stacks_new (scenario);

  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    if (world_unit (scenario_world (scenario), i)->hex == hex)
      stacks_add (stacks, i);
  return stacks;
}

TypeMask
placement_room (const Scenario *scenario, int carrier)
{
  g_autoptr (Stacks) stacks =
      stack_on (scenario, world_unit (scenario_world (scenario), carrier)->hex);
  TypeMask types = 0;

  for (int type = 0; type < scenario_world (scenario)->period->counts[AXIS_UNIT]; type++)
    if (stacks_has_room (stacks, carrier, type))
      types |= TYPE_BIT (type);
  return types;
}

/* A flag for each unit: whether it is @unit or inside it. The caller frees it. */
static gboolean *
flag_load (const World *world, int unit)
{
  gboolean *flags = g_new0 (gboolean, world->units->len + 1);

  flags[unit] = TRUE;
  for (int i = unit + 1; i < (int) world->units->len; i++)
    flags[i] = world_unit (world, i)->carrier >= unit && flags[world_unit (world, i)->carrier];
  return flags;
}

/* A name such as a generated world would give, if the type takes one and one is free. */
static char *
free_name (const World *world, int type)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  Placement blank = placement_make (type, HEX_NONE);
  Rng rng = { world->units->len };
  World scratch;
  char *name = NULL;

  if (world->period->named[type] == 0)
    return NULL;
  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->name != NULL)
      g_hash_table_add (taken, world_unit (world, i)->name);

  /* The period's own names are handed out first, and then invented ones. */
  world_init (&scratch, world->period);
  for (guint i = 0; i < world->period->unit_names->len + INVENTED_NAMES; i++)
    g_array_append_val (scratch.units, blank);
  setup_name_units (&scratch, &rng);
  for (int i = 0; name == NULL && i < (int) scratch.units->len; i++)
    if (!g_hash_table_contains (taken, world_unit (&scratch, i)->name))
      name = g_strdup (world_unit (&scratch, i)->name);
  world_clear (&scratch);
  return name;
}

static int
append_unit (World *world, int type, SideId side, HexId hex, int carrier)
{
  const Period *period = world->period;
  Placement unit = placement_make (type, hex);

  if (world->units->len == WORLD_MAX_UNITS)
    return -1;
  unit.side = unit.origin = side;
  unit.carrier = carrier;
  unit.turn = carrier != PLACEMENT_NONE ? world_unit (world, carrier)->turn : 0;
  unit.name = free_name (world, type);
  if (side != SIDE_NONE && period->maker[type] && period->first_product != TYPE_NONE &&
      period->make[period->first_product][type] > 0)
    unit.product = period->first_product;
  g_array_append_val (world->units, unit);
  return (int) world->units->len - 1;
}

static gboolean
is_free (const Scenario *scenario, HexId hex)
{
  return world_is_inside (&scenario->grid, hex) &&
         placement_at (scenario_world (scenario), hex) == PLACEMENT_NONE;
}

int
edit_add_placement (Scenario *scenario, int type, SideId side, HexId hex)
{
  return is_free (scenario, hex)
             ? append_unit (scenario_world (scenario), type, side, hex, PLACEMENT_NONE)
             : -1;
}

int
edit_add_cargo (Scenario *scenario, int carrier, int type)
{
  const Placement *outer = world_unit (scenario_world (scenario), carrier);

  if (!(placement_room (scenario, carrier) & TYPE_BIT (type)))
    return -1;
  return append_unit (scenario_world (scenario), type, outer->side, outer->hex, carrier);
}

/* Puts a unit and its cargo on @hex and on @side. */
static void
settle_load (World *world, int unit, HexId hex, SideId side)
{
  g_autofree gboolean *load = flag_load (world, unit);

  for (int i = unit; i < (int) world->units->len; i++)
    {
      Placement *each = world_unit (world, i);

      if (!load[i])
        continue;
      if (each->origin == each->side)
        each->origin = side;
      each->side = side;
      each->hex = hex;
    }
}

/* Copies a unit and its cargo to the end of the list, and returns the copy. */
static int
append_load (World *world, int unit)
{
  int count = (int) world->units->len;
  g_autofree gboolean *load = flag_load (world, unit);
  g_autofree int *copies = g_new0 (int, count);

  for (int i = unit; i < count; i++)
    {
      Placement copy = *world_unit (world, i);

      if (!load[i])
        continue;
      copy.name = g_strdup (copy.name);
      copy.supplies = g_memdup2 (copy.supplies, MAX_TYPES * sizeof *copy.supplies);
      if (i != unit)
        copy.carrier = copies[copy.carrier];
      copies[i] = (int) world->units->len;
      g_array_append_val (world->units, copy);
    }
  return count;
}

static HexId
free_hex_near (const Scenario *scenario, const Placement *unit)
{
  for (int radius = 1; radius <= DUPLICATE_REACH; radius++)
    {
      g_autoptr (GArray) hexes =
          cell_brush (&scenario->grid, grid_cell (&scenario->grid, unit->hex), radius);

      for (guint i = 0; i < hexes->len; i++)
        {
          HexId hex = g_array_index (hexes, HexId, i);
          int terrain = scenario->terrain[hex];
          gboolean suits =
              scenario_world (scenario)->period->speed[unit->type] > 0
                  ? scenario_world (scenario)->period->moves[terrain][unit->type] >= 0
                  : terrain == scenario->terrain[unit->hex] ||
                        scenario_world (scenario)->period->favored[terrain][unit->type] > 0;

          if (suits && is_free (scenario, hex))
            return hex;
        }
    }
  return HEX_NONE;
}

int
edit_duplicate_placement (Scenario *scenario, int unit)
{
  World *world = scenario_world (scenario);
  const Placement original = *world_unit (world, unit);
  gboolean stays_aboard = original.carrier != PLACEMENT_NONE &&
                          (placement_room (scenario, original.carrier) & TYPE_BIT (original.type));
  HexId hex =
      stays_aboard || original.turn > 0 ? original.hex : free_hex_near (scenario, &original);

  if (hex == HEX_NONE)
    return -1;

  int copy = append_load (world, unit);
  if (world->units->len > WORLD_MAX_UNITS)
    {
      g_array_set_size (world->units, copy);
      return -1;
    }
  if (!stays_aboard)
    world_unit (world, copy)->carrier = PLACEMENT_NONE;
  settle_load (world, copy, hex, original.side);
  for (int i = copy; i < (int) world->units->len; i++)
    {
      g_clear_pointer (&world_unit (world, i)->name, g_free);
      world_unit (world, i)->name = free_name (world, world_unit (world, i)->type);
      world_unit (world, i)->serial = 0;
      world_unit (world, i)->ordinal = 0;
    }
  return copy;
}

/* The first unit on @hex, of those before @end in the list, that could take @unit, or
 * PLACEMENT_NONE. Reinforcements share a hex freely, so they only join their own side's. */
static int
find_carrier (const Scenario *scenario, const Placement *unit, HexId hex, int end)
{
  g_autoptr (Stacks) stacks = stack_on (scenario, hex);

  for (int i = 0; i < end; i++)
    {
      const Placement *other = world_unit (scenario_world (scenario), i);

      if (other->hex == hex && other->turn == unit->turn &&
          (unit->turn == 0 || other->side == unit->side) && stacks_has_room (stacks, i, unit->type))
        return i;
    }
  return PLACEMENT_NONE;
}

void
edit_schedule_placement (Scenario *scenario, int index, int turn)
{
  World *world = scenario_world (scenario);
  Placement *unit = world_unit (world, index);
  g_autofree gboolean *load = flag_load (world, index);

  if (turn == unit->turn)
    return;
  unit->carrier = PLACEMENT_NONE;
  for (int i = index; i < (int) world->units->len; i++)
    if (load[i])
      world_unit (world, i)->turn = turn;

  int carrier = turn == 0 ? find_carrier (scenario, unit, unit->hex, index) : PLACEMENT_NONE;

  if (carrier != PLACEMENT_NONE && world_unit (world, carrier)->side == unit->side)
    unit->carrier = carrier;
}

int
edit_move_placement (Scenario *scenario, int unit, HexId hex)
{
  World *world = scenario_world (scenario);

  if (hex == world_unit (world, unit)->hex)
    return unit;

  int carrier = find_carrier (scenario, world_unit (world, unit), hex, (int) world->units->len);
  gboolean fits = world_unit (world, unit)->turn > 0 ? world_is_inside (&scenario->grid, hex)
                                                     : is_free (scenario, hex);

  if (carrier == PLACEMENT_NONE && !fits)
    return -1;
  settle_load (world, unit, hex,
               world_unit (world, carrier != PLACEMENT_NONE ? carrier : unit)->side);
  if (carrier < unit)
    {
      world_unit (world, unit)->carrier = carrier;
      return unit;
    }

  int moved = append_load (world, unit);
  g_autofree gboolean *old = flag_load (world, unit);
  world_unit (world, moved)->carrier = carrier;
  return moved - edit_remove_placements (world, old);
}

void
edit_give_placement (Scenario *scenario, int unit, SideId side)
{
  settle_load (scenario_world (scenario), unit, world_unit (scenario_world (scenario), unit)->hex,
               side);
}

int
edit_remove_placements (World *world, gboolean *doomed)
{
  int count = (int) world->units->len;
  g_autofree int *renumbered = g_new0 (int, count + 1);
  int kept = 0;

  /* The doomed are swapped to the end, where shortening the array frees what they own. */
  for (int i = 0; i < count; i++)
    {
      Placement unit = *world_unit (world, i);

      if (unit.carrier != PLACEMENT_NONE)
        {
          doomed[i] |= doomed[unit.carrier];
          unit.carrier = renumbered[unit.carrier];
        }
      if (doomed[i])
        continue;
      *world_unit (world, i) = *world_unit (world, kept);
      *world_unit (world, kept) = unit;
      renumbered[i] = kept++;
    }
  g_array_set_size (world->units, kept);
  return count - kept;
}

void
edit_remove_placement (Scenario *scenario, int unit)
{
  g_autofree gboolean *load = flag_load (scenario_world (scenario), unit);

  edit_remove_placements (scenario_world (scenario), load);
}

void
placement_mend (Placement *unit, const Period *period)
{
  if (unit->hp > period->hp[unit->type])
    unit->hp = 0;
  unit->quality = MIN (unit->quality, period->max_quality[unit->type]);
  if (period->counts[AXIS_RESOURCE] == 0)
    g_clear_pointer (&unit->supplies, g_free);
  for (int i = 0; unit->supplies != NULL && i < period->counts[AXIS_RESOURCE]; i++)
    unit->supplies[i] = MIN (unit->supplies[i], period->storage[i][unit->type]);
}
