#include "config.h"

#include "systems/conquest/edit/world-losses.h"

#include <glib/gi18n-lib.h>

#include "editor/losses.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/scenario/words.h"

static void
add_lost_condition (const Scenario *scenario, const Condition *condition, GStrvBuilder *losses)
{
  g_autofree char *text = condition_describe (scenario, condition);

  /* Translators: a condition, such as Wins by holding 0204, and the side that it is for. */
  add_loss (losses, _ ("The condition “%1$s” (%2$s) is lost."), text,
            condition->side == SIDE_NONE ? _ ("Any side")
                                         : scenario_side_name (scenario, condition->side));
}

static void
list_unit_losses (const Scenario *scenario, int type, GStrvBuilder *losses)
{
  const World *world = scenario_world (scenario);
  g_autofree gboolean *lost = g_new0 (gboolean, world->units->len + 1);
  int units = 0;
  int cargo = 0;
  int builders = 0;

  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *unit = world_unit (world, i);

      lost[i] = unit->type == type || (unit->carrier != PLACEMENT_NONE && lost[unit->carrier]);
      units += unit->type == type;
      cargo += lost[i] && unit->type != type;
      builders += !lost[i] && unit->product == type;
    }
  if (units > 0)
    add_loss (losses,
              ngettext ("%1$d unit of the type “%2$s” is lost.",
                        "%1$d units of the type “%2$s” are lost.", units),
              units, scenario_type_name (scenario, AXIS_UNIT, type));
  if (cargo > 0)
    add_loss (losses, ngettext ("%d unit is lost as cargo.", "%d units are lost as cargo.", cargo),
              cargo);
  if (builders > 0)
    add_loss (losses,
              ngettext ("%d unit that builds it is left with nothing to build.",
                        "%d units that build it are left with nothing to build.", builders),
              builders);
}

static void
list_terrain_losses (const Scenario *scenario, int type, GStrvBuilder *losses)
{
  int heir = list_repainting (scenario, type, losses);
  int units = 0;

  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    units += scenario->terrain[world_unit (scenario_world (scenario), i)->hex] == type;
  if (units > 0)
    add_loss (
        losses, ngettext ("%1$d unit is left on “%2$s”.", "%1$d units are left on “%2$s”.", units),
        units,
        scenario_text (scenario, g_array_index (scenario->terrain_types, TerrainType, heir).name));
}

static void
list_resource_losses (const Scenario *scenario, int type, GStrvBuilder *losses)
{
  int units = 0;

  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    units += scenario_world (scenario)
                 ->period->storage[type][world_unit (scenario_world (scenario), i)->type] > 0;
  if (units > 0)
    add_loss (losses,
              ngettext ("%1$d unit loses its store of “%2$s”.",
                        "%1$d units lose their stores of “%2$s”.", units),
              units, scenario_type_name (scenario, AXIS_RESOURCE, type));
}

/* Whether @word has the type as a value, other than in that type's own place. */
static gboolean
names_type (const Word *word, const Period *period, Axis axis, int type)
{
  for (int i = 0; word_value_axis (word) == axis && i < word_extent (word, period, 0); i++)
    if (word_get (word, period, i, 0) == type && (word->axes[0] != axis || i != type))
      return TRUE;
  return FALSE;
}

void
list_type_losses (const Scenario *scenario, Axis axis, int type, GStrvBuilder *losses)
{
  const World *world = scenario_world (scenario);
  TypeMap map = type_map_without (axis, type);

  if (axis == AXIS_UNIT)
    list_unit_losses (scenario, type, losses);
  else if (axis == AXIS_TERRAIN)
    list_terrain_losses (scenario, type, losses);
  else if (axis == AXIS_RESOURCE)
    list_resource_losses (scenario, type, losses);
  for (int i = 0; i < (int) world->conditions->len; i++)
    if (!condition_survives (world_condition (world, i), world->period, &map))
      add_lost_condition (scenario, world_condition (world, i), losses);
  for (const Word *word = period_words; word->name != NULL; word++)
    if (word->kind < WORD_TEXT && names_type (word, world->period, axis, type))
      add_loss (losses, _ ("The period’s word “%s” names it, and must be set again."), word->name);
}

void
list_side_losses (const Scenario *scenario, SideId side, GStrvBuilder *losses)
{
  const World *world = scenario_world (scenario);
  int units = 0;

  for (int i = 0; i < (int) world->units->len; i++)
    units += world_unit (world, i)->side == side;
  if (units > 0)
    add_loss (losses, ngettext ("%d unit turns neutral.", "%d units turn neutral.", units), units);
  for (int i = 0; i < (int) world->conditions->len; i++)
    if (world_condition (world, i)->side == side)
      add_lost_condition (scenario, world_condition (world, i), losses);
}
