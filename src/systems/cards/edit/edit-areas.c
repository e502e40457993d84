#include "editor/cells.h"
#include "editor/names.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"

static Area *
area_at (Scenario *scenario, int area)
{
  return &g_array_index (scenario_cards (scenario)->areas, Area, area);
}

/* Finds an area for each unit that has none, or one that no longer suits it. */
static void
rehouse_units (Scenario *scenario)
{
  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (scenario)); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (unit->start != START_AT_HEX)
        edit_reserve_unit (scenario, id, unit->side);
    }
}

static char *
usual_id (const Scenario *scenario, const Area *area)
{
  g_autofree char *words =
      g_strjoin (" ", area->kind != AREA_TRIGGER ? scenario_side (scenario, area->side)->id : "",
                 area_kind_words[area->kind], NULL);

  return id_from_text (words);
}

void
edit_rename_area (Scenario *scenario, int area, const char *text)
{
  g_autofree char *old_id = g_strdup (area_at (scenario, area)->id);

  id_assign (scenario_cards (scenario)->areas, offsetof (Area, id), area, text);
  if (old_id != NULL)
    events_follow_area (scenario, old_id, area_at (scenario, area)->id);
}

static void
name_area (Scenario *scenario, int area)
{
  g_autofree char *id = usual_id (scenario, area_at (scenario, area));

  edit_rename_area (scenario, area, id);
}

void
edit_name_area (Scenario *scenario, int area, const char *name)
{
  Area *data = area_at (scenario, area);
  g_autofree char *usual = usual_id (scenario, data);
  gboolean follows = id_is_made_from (data->id, area_has_name (data) ? data->name : usual);

  text_replace (&data->name, name);
  if (follows)
    edit_rename_area (scenario, area, area_has_name (data) ? name : usual);
}

int
edit_add_area (Scenario *scenario, AreaKind kind, SideId side)
{
  int index = (int) scenario_cards (scenario)->areas->len;

  if (index == CARD_MAX_AREAS)
    return AREA_NONE;

  Area area = { .kind = kind, .side = side, .hexes = g_array_new (FALSE, FALSE, sizeof (HexId)) };
  g_array_append_val (scenario_cards (scenario)->areas, area);
  name_area (scenario, index);
  rehouse_units (scenario);
  return index;
}

void
edit_remove_area (Scenario *scenario, int area)
{
  events_follow_area (scenario, area_at (scenario, area)->id, "");
  card_scenario_remove_area (scenario_cards (scenario), area);
  for (guint i = 0; i < scenario_cards (scenario)->units->len; i++)
    {
      CardUnit *unit = &g_array_index (scenario_cards (scenario)->units, CardUnit, i);

      for (SideId side = 0; side < CARD_SIDES; side++)
        for (StartKind start = START_SET_UP; start <= START_ENTERS; start++)
          unit->former.areas[side][start] -= unit->former.areas[side][start] > area;
    }
  rehouse_units (scenario);
}

void
edit_change_area (Scenario *scenario, int area, AreaKind kind, SideId side)
{
  Area *data = area_at (scenario, area);
  g_autofree char *old_id = usual_id (scenario, data);

  data->kind = kind;
  data->side = side;
  /* A name that we gave it would now mislead. */
  if (!area_has_name (data) && g_str_has_prefix (data->id, old_id))
    name_area (scenario, area);
  for (UnitId unit = 0; unit < card_scenario_n_ground (scenario_cards (scenario)); unit++)
    if (card_scenario_unit (scenario_cards (scenario), unit)->area == area && kind <= AREA_ENTRY)
      edit_start_unit (scenario, unit, kind == AREA_SET_UP ? START_SET_UP : START_ENTERS);
  rehouse_units (scenario);
}

void
edit_paint_area (Scenario *scenario, int area, Cell centre, int radius, gboolean inside)
{
  g_autoptr (GArray) hexes = cell_brush (&scenario->grid, centre, radius);

  for (guint i = 0; i < hexes->len; i++)
    area_set (area_at (scenario, area), g_array_index (hexes, HexId, i), inside);
}

int
objective_index (const Scenario *scenario, HexId hex)
{
  const Objective *objective = card_scenario_objective_at (scenario_cards (scenario), hex);

  return objective != NULL
             ? (int) (objective -
                      &g_array_index (scenario_cards (scenario)->objectives, Objective, 0))
             : -1;
}

int
edit_add_objective (Scenario *scenario, HexId hex)
{
  CardScenario *cards = scenario_cards (scenario);
  Objective objective = { .hex = hex, .points = 1, .owner = 1 - cards->victory.attacker };

  if (objective_index (scenario, hex) < 0 && cards->objectives->len < CARD_MAX_OBJECTIVES)
    g_array_append_val (cards->objectives, objective);
  return objective_index (scenario, hex);
}

void
edit_move_objective (Scenario *scenario, int objective, HexId hex)
{
  CardScenario *cards = scenario_cards (scenario);
  HexId *own = &g_array_index (cards->objectives, Objective, objective).hex;

  if (cards->victory.exit_needs == *own)
    cards->victory.exit_needs = hex;
  events_follow_objective (scenario, *own, hex);
  *own = hex;
}

void
edit_remove_objective (Scenario *scenario, int objective)
{
  edit_move_objective (scenario, objective, HEX_NONE);
  g_array_remove_index (scenario_cards (scenario)->objectives, objective);
}
