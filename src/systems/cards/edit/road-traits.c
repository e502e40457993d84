/* Keeping the roads' ids and bridges true to the events and the ground. */
#include "editor/names.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/roads.h"
#include "systems/cards/scenario/card-map.h"

/* Of the id that a road has only so that an event can name it. */
#define LENT_ID "cut-road"

RoadTraits *
edit_road_traits (Scenario *scenario, int road)
{
  g_clear_pointer (&scenario_cards (scenario)->unshifted_roads, g_array_unref);
  return &g_array_index (scenario->roads, Road, road).traits;
}

static char *
id_of (Scenario *scenario, int road)
{
  return g_array_index (scenario->roads, Road, road).traits.id;
}

static void
assign_id (Scenario *scenario, int road, const char *stem)
{
  char id[MAX_ID_LENGTH + 1];

  id_of (scenario, road)[0] = '\0';
  g_strlcpy (id, stem, sizeof id);
  for (int number = 2; scenario_find_road (scenario, id) >= 0; number++)
    g_snprintf (id, sizeof id, "%s-%d", stem, number);
  g_strlcpy (id_of (scenario, road), id, sizeof id);
}

/* The road that has the cut's step, by preference one that it names; or -1. */
static int
find_cut_road (const Scenario *scenario, const ScriptEffect *cut)
{
  int found = -1;

  for (int road = 0; road < (int) scenario->roads->len; road++)
    if (road_joins (scenario_road (scenario, road), cut->hex, cut->next_hex) &&
        (found < 0 || g_str_equal (scenario_road (scenario, road)->traits.id, cut->text)))
      found = road;
  return found;
}

static void
keep_id_alone (Scenario *scenario, int keeper)
{
  const char *id = id_of (scenario, keeper);

  for (int road = 0; id[0] != '\0' && road < (int) scenario->roads->len; road++)
    if (road != keeper && g_str_equal (id_of (scenario, road), id))
      id_of (scenario, road)[0] = '\0';
}

/* A cut whose road is gone keeps its hexes, and so takes the next road that is drawn there. */
void
roads_settle_ids (Scenario *scenario)
{
  g_autoptr (GPtrArray) cuts = effects_of_kind (scenario, SCRIPT_CUT);
  g_autofree gboolean *is_cut = g_new0 (gboolean, scenario->roads->len + 1);

  for (guint i = 0; i < cuts->len; i++)
    {
      ScriptEffect *cut = cuts->pdata[i];
      int road = find_cut_road (scenario, cut);

      if (road >= 0)
        {
          is_cut[road] = TRUE;
          if (id_of (scenario, road)[0] == '\0')
            assign_id (scenario, road, LENT_ID);
          keep_id_alone (scenario, road);
        }
      text_replace (&cut->text, road >= 0 ? id_of (scenario, road) : "");
    }
  for (int road = 0; road < (int) scenario->roads->len; road++)
    {
      if (!is_cut[road] && g_str_has_prefix (id_of (scenario, road), LENT_ID))
        id_of (scenario, road)[0] = '\0';
      keep_id_alone (scenario, road);
    }
}

void
edit_rename_road (Scenario *scenario, int road, const char *text)
{
  g_autoptr (GPtrArray) cuts = effects_of_kind (scenario, SCRIPT_CUT);
  g_autofree char *old_id = g_strdup (edit_road_traits (scenario, road)->id);
  g_autofree char *stem = id_from_text (text);

  assign_id (scenario, road, stem);
  for (guint i = 0; i < cuts->len && old_id[0] != '\0'; i++)
    {
      ScriptEffect *cut = cuts->pdata[i];

      if (g_str_equal (cut->text, old_id))
        text_replace (&cut->text, id_of (scenario, road));
    }
  roads_settle_ids (scenario);
}

gboolean
step_needs_bridge (const Scenario *scenario, HexId a, HexId b)
{
  Direction direction = grid_direction (&scenario->grid, a, b);

  for (UnitClass i = 0; i < card_scenario_n_classes (scenario_cards (scenario)); i++)
    if (scenario_step_is_barred (scenario, i, a, direction) ||
        scenario_step_is_barred (scenario, i, b, direction_opposite (direction)))
      return TRUE;
  return FALSE;
}

void
roads_bridge_step (Scenario *scenario, HexId a, HexId b)
{
  for (int road = 0; road < (int) scenario->roads->len; road++)
    if (road_joins (scenario_road (scenario, road), a, b) && step_needs_bridge (scenario, a, b))
      edit_road_traits (scenario, road)->bridges = TRUE;
}

static gboolean
crosses_closed_ground (const Scenario *scenario, const Road *road)
{
  const HexId *hexes = &g_array_index (road->hexes, HexId, 0);
  const gboolean *closed_to = terrain_effects_at (scenario, hexes[0])->closed_to;

  for (UnitClass i = 0; i < card_scenario_n_classes (scenario_cards (scenario)); i++)
    if (closed_to[i])
      return TRUE;
  for (guint i = 1; i < road->hexes->len; i++)
    if (step_needs_bridge (scenario, hexes[i - 1], hexes[i]))
      return TRUE;
  return FALSE;
}

void
roads_drop_idle_bridges (Scenario *scenario)
{
  for (int road = 0; road < (int) scenario->roads->len; road++)
    if (scenario_road (scenario, road)->traits.bridges &&
        !crosses_closed_ground (scenario, scenario_road (scenario, road)))
      edit_road_traits (scenario, road)->bridges = FALSE;
}

/* A road that was closed already may be meant to be. */
void
roads_follow_terrain (Scenario *scenario, const Scenario *before)
{
  for (int road = 0; road < (int) scenario->roads->len; road++)
    {
      gboolean crosses = crosses_closed_ground (scenario, scenario_road (scenario, road));

      if (crosses != crosses_closed_ground (before, scenario_road (before, road)))
        edit_road_traits (scenario, road)->bridges = crosses;
    }
}
