/* Finding, for each type of one period, its counterpart in another. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/losses.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/scenario/stacks.h"

/* What a unit type is for. A counterpart must go to the same places. */
typedef struct
{
  gboolean sails;
  gboolean marches;
  gboolean builds;
  gboolean captures;
  gboolean carries;
  gboolean first;
} TypeTraits;

static int
find_namesake (const Period *old, const Period *period, Axis axis, int type)
{
  for (int other = 0; other < period->counts[axis]; other++)
    if (g_ascii_strcasecmp (period->types[axis][other].name, old->types[axis][type].name) == 0)
      return other;
  return TYPE_NONE;
}

static Look
look_of (const Scenario *scenario, int terrain)
{
  return g_array_index (scenario->terrain_types, TerrainType, terrain).look;
}

static int
match_terrain (const Scenario *old, const Scenario *model, int type)
{
  Look look = look_of (old, type);
  gboolean rugged = look == LOOK_SNOW || look == LOOK_HILL;
  int match = terrain_with_look (model, look);

  if (match == TYPE_NONE && rugged)
    match = terrain_with_look (model, LOOK_MOUNTAIN);
  if (match == TYPE_NONE)
    match = terrain_with_look (model, LOOK_FIELDS);
  return match != TYPE_NONE ? match : MAX (scenario_world (model)->period->default_terrain, 0);
}

static TypeTraits
role_of (const Scenario *scenario, int type)
{
  const Period *period = scenario_world (scenario)->period;
  TypeTraits role = { .builds = period->maker[type], .first = type == period->first_unit };

  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    if (period->speed[type] > 0 && period->moves[terrain][type] >= 0)
      {
        role.sails |= look_of (scenario, terrain) == LOOK_WATER;
        role.marches |= look_of (scenario, terrain) == LOOK_FIELDS;
      }
  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    {
      role.captures |= period->capture[other][type] > 0;
      role.carries |= period->capacity[other][type] > 0;
    }
  return role;
}

static int
match_unit (const Scenario *old, const Scenario *model, int type)
{
  const Period *period = scenario_world (model)->period;
  TypeTraits wanted = role_of (old, type);
  int best = TYPE_NONE;
  int least = G_MAXINT;

  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    {
      TypeTraits role = role_of (model, other);
      int unlikeness = 40 * (role.builds != wanted.builds) +
                       20 * (role.captures != wanted.captures) +
                       20 * (role.carries != wanted.carries) + 10 * (role.first != wanted.first) +
                       ABS (period->speed[other] - scenario_world (old)->period->speed[type]);

      if (role.sails == wanted.sails && role.marches == wanted.marches && unlikeness < least)
        {
          best = other;
          least = unlikeness;
        }
    }
  return best;
}

static TypeMap
match_types (const Scenario *old, const Scenario *model)
{
  const Period *period = scenario_world (model)->period;
  TypeMap map = { 0 };

  for (Axis axis = 0; axis < N_AXES; axis++)
    for (int type = 0; type < scenario_world (old)->period->counts[axis]; type++)
      {
        int match = find_namesake (scenario_world (old)->period, period, axis, type);

        if (match == TYPE_NONE && axis == AXIS_TERRAIN)
          match = match_terrain (old, model, type);
        if (match == TYPE_NONE && axis == AXIS_UNIT)
          match = match_unit (old, model, type);
        map.to[axis][type] = match;
      }
  return map;
}

static void
list_changes (const Scenario *old, const Scenario *model, const TypeMap *map, GStrvBuilder *changes)
{
  const Period *period = scenario_world (model)->period;
  const Period *before = scenario_world (old)->period;
  int hexes[MAX_TYPES] = { 0 };
  int units[MAX_TYPES] = { 0 };

  for (HexId hex = 0; hex < grid_size (&old->grid); hex++)
    hexes[old->terrain[hex]] += world_is_inside (&old->grid, hex);
  for (int i = 0; i < (int) scenario_world (old)->units->len; i++)
    units[world_unit (scenario_world (old), i)->type]++;
  for (int type = 0; type < before->counts[AXIS_TERRAIN]; type++)
    if (find_namesake (before, period, AXIS_TERRAIN, type) == TYPE_NONE)
      add_repainting (changes, hexes[type], scenario_type_name (old, AXIS_TERRAIN, type),
                      scenario_type_name (model, AXIS_TERRAIN, map->to[AXIS_TERRAIN][type]));
  for (int type = 0; type < before->counts[AXIS_UNIT]; type++)
    {
      const char *name = scenario_type_name (old, AXIS_UNIT, type);
      int match = map->to[AXIS_UNIT][type];

      if (units[type] > 0 && match == TYPE_NONE)
        add_loss (changes,
                  ngettext ("%1$d unit of the type “%2$s” is lost, with any cargo.",
                            "%1$d units of the type “%2$s” are lost, with any cargo.", units[type]),
                  units[type], name);
      else if (units[type] > 0 && find_namesake (before, period, AXIS_UNIT, type) == TYPE_NONE)
        add_loss (changes,
                  ngettext ("%1$d unit of the type “%2$s” becomes “%3$s”.",
                            "%1$d units of the type “%2$s” become “%3$s”.", units[type]),
                  units[type], name, scenario_type_name (model, AXIS_UNIT, match));
    }
}

static void
list_lost_conditions (const World *world, const TypeMap *map, GStrvBuilder *changes)
{
  int count = 0;

  for (int i = 0; i < (int) world->conditions->len; i++)
    count += !condition_survives (world_condition (world, i), world->period, map);
  if (count > 0)
    add_loss (changes,
              ngettext ("%d condition is lost, as it needs a type that the period lacks.",
                        "%d conditions are lost, as they need types that the period lacks.", count),
              count);
}

/* Hit points, supplies and work were reckoned in the old period's numbers. */
static void
refit_units (Scenario *scenario, GStrvBuilder *changes)
{
  World *world = scenario_world (scenario);
  g_autoptr (Stacks) stacks = stacks_new (scenario);
  g_autofree gboolean *lost = g_new0 (gboolean, world->units->len + 1);
  int refitted = 0;

  for (int i = 0; i < (int) world->units->len; i++)
    {
      Placement *unit = world_unit (world, i);
      gboolean idles =
          unit->product != TYPE_NONE && world->period->make[unit->product][unit->type] == 0;

      lost[i] = unit->carrier != PLACEMENT_NONE &&
                (lost[unit->carrier] || !stacks_has_room (stacks, unit->carrier, unit->type));
      if (lost[i])
        continue;
      stacks_add (stacks, i);
      refitted += idles || unit->hp != 0 || unit->turns_left != 0 || unit->supplies != NULL;
      unit->hp = unit->turns_left = 0;
      g_clear_pointer (&unit->supplies, g_free);
      if (idles)
        unit->product = TYPE_NONE;
    }

  int unloaded = edit_remove_placements (world, lost);
  if (unloaded > 0)
    add_loss (changes,
              ngettext ("%d unit is lost, as it no longer fits in its carrier.",
                        "%d units are lost, as they no longer fit in their carriers.", unloaded),
              unloaded);
  if (refitted > 0)
    add_loss (changes,
              ngettext ("%d unit has its damage, supplies or work reset.",
                        "%d units have their damage, supplies or work reset.", refitted),
              refitted);
}

Scenario *
world_for_period (const Period *period)
{
  Scenario *model = world_scenario_new ();

  setup_use_period (model, period);
  model->translatable = period->bundled;
  return model;
}

GStrv
edit_take_period (Scenario *scenario, const Scenario *model)
{
  const Period *period = scenario_world (model)->period;
  g_autoptr (GStrvBuilder) changes = g_strv_builder_new ();
  g_autofree guint8 *before = g_memdup2 (scenario->terrain, grid_size (&scenario->grid));
  int old_edge = scenario_world (scenario)->period->edge_terrain;
  TypeMap map = match_types (scenario, model);

  list_changes (scenario, model, &map, changes);
  list_lost_conditions (scenario_world (scenario), &map, changes);
  edit_convert_period (scenario, period, &map);
  for (guint type = 0; type < model->terrain_types->len; type++)
    g_array_index (scenario->terrain_types, TerrainType, type).look =
        g_array_index (model->terrain_types, TerrainType, type).look;
  scenario->translatable |= model->translatable;
  refit_units (scenario, changes);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (!world_is_inside (&scenario->grid, hex) && before[hex] == old_edge)
      scenario->terrain[hex] = (guint8) period->edge_terrain;
  return g_strv_builder_end (changes);
}
