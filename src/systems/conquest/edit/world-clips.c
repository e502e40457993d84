#include "config.h"

#include "systems/conquest/edit/world-clips.h"

#include <glib/gi18n-lib.h>

#include "editor/losses.h"
#include "systems/conquest/edit/edit-world.h"

static void
count_units (const Scenario *scenario, int *counts)
{
  const World *world = scenario_world (scenario);

  for (int i = 0; i < (int) world->units->len; i++)
    counts[world_unit (world, i)->hex]++;
}

/* Returns how many stood on the hexes that are @inside. */
static int
remove_units (World *world, const guint8 *inside)
{
  g_autofree gboolean *doomed = g_new0 (gboolean, world->units->len + 1);

  for (int i = 0; i < (int) world->units->len; i++)
    doomed[i] = inside[world_unit (world, i)->hex];
  return edit_remove_placements (world, doomed);
}

static void
clear (Scenario *scenario, const Clip *clip, GStrvBuilder *losses G_GNUC_UNUSED)
{
  if (clip->take != TAKE_UNITS)
    clip_clear_terrain (clip, scenario, open_sea (scenario));
  if (clip->take != TAKE_GROUND)
    remove_units (scenario_world (scenario), clip->inside);
}

/* Where a unit on the clip's @hex goes, or HEX_NONE. */
static HexId
landing (const Transfer *transfer, HexId hex)
{
  HexId to = transfer_hex (transfer, hex);

  return to != HEX_NONE && world_is_inside (&transfer->to, to) ? to : HEX_NONE;
}

/* A flag for each hex that a unit comes to. The caller frees it. */
static guint8 *
flag_landings (const Transfer *transfer)
{
  const World *source = scenario_world (transfer->clip->scenario);
  guint8 *flags = g_new0 (guint8, grid_size (&transfer->to));

  for (int i = 0; i < (int) source->units->len; i++)
    if (landing (transfer, world_unit (source, i)->hex) != HEX_NONE)
      flags[landing (transfer, world_unit (source, i)->hex)] = TRUE;
  return flags;
}

static void
add_lost_units (GStrvBuilder *losses, int count)
{
  if (count > 0)
    add_loss (losses, ngettext ("%d unit is lost.", "%d units are lost.", count), count);
}

static void
move_units (World *world, const Transfer *transfer, GStrvBuilder *losses)
{
  g_autofree guint8 *lost = flag_landings (transfer);

  for (HexId hex = 0; hex < grid_size (&transfer->to); hex++)
    if (transfer->clip->inside[hex])
      lost[hex] = landing (transfer, hex) == HEX_NONE;
  add_lost_units (losses, remove_units (world, lost));
  for (int i = 0; i < (int) world->units->len; i++)
    world_unit (world, i)->hex = transfer_follow (transfer, world_unit (world, i)->hex);
}

static void
move (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  World *world = scenario_world (scenario);

  if (transfer->clip->take != TAKE_GROUND)
    move_units (world, transfer, losses);
  if (transfer->clip->take == TAKE_UNITS)
    return;
  clip_clear_terrain (transfer->clip, scenario, open_sea (scenario));
  transfer_terrain (transfer, scenario, NULL);
  for (int i = 0; i < (int) world->conditions->len; i++)
    if (landing (transfer, world_condition (world, i)->hex) != HEX_NONE)
      world_condition (world, i)->hex = landing (transfer, world_condition (world, i)->hex);
}

static void
paste_ground (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  const Scenario *source = transfer->clip->scenario;
  int types[MAX_TERRAIN_TYPES] = { 0 };
  int counts[MAX_TERRAIN_TYPES] = { 0 };

  for (HexId hex = 0; hex < grid_size (&source->grid); hex++)
    counts[source->terrain[hex]] += transfer_hex (transfer, hex) != HEX_NONE;
  for (guint i = 0; i < source->terrain_types->len; i++)
    {
      const TerrainType *like = &g_array_index (source->terrain_types, TerrainType, i);

      types[i] = period_find_namesake (scenario_world (scenario)->period,
                                       scenario_world (source)->period, AXIS_TERRAIN, (int) i);
      if (types[i] >= 0)
        continue;
      types[i] = MAX (terrain_with_look (scenario, like->look), 0);
      add_repainting (losses, counts[i], like->name,
                      g_array_index (scenario->terrain_types, TerrainType, types[i]).name);
    }
  transfer_terrain (transfer, scenario, types);
}

/* @unit as it would be in @scenario, with no name or carrier yet. Its type may be TYPE_NONE. */
static Placement
convert_unit (const Scenario *scenario, const Period *old, const Placement *unit)
{
  const Period *period = scenario_world (scenario)->period;
  Placement copy =
      placement_make (period_find_namesake (period, old, AXIS_UNIT, unit->type), HEX_NONE);
  int product = period_find_namesake (period, old, AXIS_UNIT, unit->product);

  if (copy.type == TYPE_NONE)
    return copy;
  copy.side = unit->side < (int) scenario->sides->len ? unit->side : SIDE_NONE;
  copy.origin = unit->origin < (int) scenario->sides->len ? unit->origin : copy.side;
  copy.turn = unit->turn;
  copy.hp = unit->hp;
  copy.quality = unit->quality;
  if (product != TYPE_NONE && period->make[product][copy.type] > 0)
    {
      copy.product = product;
      copy.turns_left = unit->turns_left;
    }
  if (unit->supplies != NULL)
    copy.supplies = g_new0 (gint16, MAX_TYPES);
  for (int i = 0; unit->supplies != NULL && i < period->counts[AXIS_RESOURCE]; i++)
    if (period_find_namesake (old, period, AXIS_RESOURCE, i) != TYPE_NONE)
      copy.supplies[i] = unit->supplies[period_find_namesake (old, period, AXIS_RESOURCE, i)];
  placement_mend (&copy, period);
  return copy;
}

/* A unit keeps its name if no other has it. */
static void
paste_units (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  const World *source = scenario_world (transfer->clip->scenario);
  World *world = scenario_world (scenario);
  g_autofree guint8 *vacant = flag_landings (transfer);
  g_autofree int *copies = g_new0 (int, source->units->len + 1);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  int left_out = 0;

  add_lost_units (losses, remove_units (world, vacant));
  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->name != NULL)
      g_hash_table_add (names, world_unit (world, i)->name);
  for (int i = 0; i < (int) source->units->len; i++)
    {
      const Placement *unit = world_unit (source, i);
      HexId hex = landing (transfer, unit->hex);
      int type = period_find_namesake (world->period, source->period, AXIS_UNIT, unit->type);
      int carrier = unit->carrier != PLACEMENT_NONE ? copies[unit->carrier] : PLACEMENT_NONE;

      copies[i] = PLACEMENT_NONE;
      if (hex == HEX_NONE || type == TYPE_NONE || world->units->len == WORLD_MAX_UNITS ||
          !(carrier != PLACEMENT_NONE
                ? (placement_room (scenario, carrier) & TYPE_BIT (type)) != 0
                : (vacant[hex] || unit->turn > 0) && unit->carrier == PLACEMENT_NONE))
        {
          left_out += transfer->clip->inside[unit->hex];
          continue;
        }

      Placement copy = convert_unit (scenario, source->period, unit);
      copy.hex = hex;
      copy.carrier = carrier;
      if (unit->name != NULL && !g_hash_table_contains (names, unit->name))
        copy.name = g_strdup (unit->name);
      vacant[hex] &= unit->turn > 0;
      copies[i] = (int) world->units->len;
      g_array_append_val (world->units, copy);
    }
  add_left_out (losses, left_out);
}

static void
bring_types (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  const Scenario *source = transfer->clip->scenario;
  const World *world = scenario_world (source);
  TypeMask terrain = 0;
  TypeMask units = 0;

  for (HexId hex = 0; transfer->clip->take != TAKE_UNITS && hex < grid_size (&source->grid); hex++)
    if (transfer_hex (transfer, hex) != HEX_NONE)
      terrain |= TYPE_BIT (source->terrain[hex]);
  for (int i = 0; transfer->clip->take != TAKE_GROUND && i < (int) world->units->len; i++)
    if (landing (transfer, world_unit (world, i)->hex) != HEX_NONE)
      units |= TYPE_BIT (world_unit (world, i)->type);

  int added = edit_adopt_types (scenario, source, units, terrain);

  if (added > 0)
    add_loss (losses, ngettext ("The period gains %d type.", "The period gains %d types.", added),
              added);
}

static void
paste (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  bring_types (scenario, transfer, losses);
  if (transfer->clip->take != TAKE_UNITS)
    paste_ground (scenario, transfer, losses);
  if (transfer->clip->take != TAKE_GROUND)
    paste_units (scenario, transfer, losses);
}

const ClipEdits world_clips = { count_units, clear, move, paste };
