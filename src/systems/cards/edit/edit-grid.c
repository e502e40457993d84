#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/resizing.h"
#include "systems/cards/edit/battle-losses.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/relief.h"
#include "systems/cards/edit/roads.h"
#include "systems/cards/scenario/titles.h"

/* The stagger goes by the printed numbers, so it must turn over when they shift by an odd amount.
 */
static void
set_numbers (Grid *grid, int first_column, int first_row)
{
  first_column = CLAMP (first_column, 0, MAX_FIRST_HEX_NUMBER);
  if ((first_column - grid->first_column) % 2 != 0)
    grid->stagger = grid->stagger == STAGGER_EVEN ? STAGGER_ODD : STAGGER_EVEN;
  grid->first_column = first_column;
  grid->first_row = CLAMP (first_row, 0, MAX_FIRST_HEX_NUMBER);
}

static MapShift
plan_resize (const Grid *grid, Margins margins)
{
  MapShift move = { *grid, *grid, { margins.west, margins.north }, .drops_roads = FALSE };

  move.to.width += margins.west + margins.east;
  move.to.height += margins.north + margins.south;
  move.to.first_column -= margins.west;
  set_numbers (&move.to, move.to.first_column, grid->first_row - margins.north);
  return move;
}

gboolean
margins_fit (const Grid *grid, Margins margins)
{
  Grid resized = plan_resize (grid, margins).to;

  return MIN (resized.width, resized.height) >= 1 &&
         MAX (resized.width, resized.height) <= CARD_MAX_MAP;
}

/* New ground must not block a line of sight that ran along the old edge. */
int
open_terrain (const Scenario *scenario)
{
  for (int type = 0; type < (int) scenario->terrain_types->len; type++)
    if (!scenario_cards (scenario)->effects[type].rough)
      return type;
  return 0;
}

static void
move_map (Scenario *scenario, const MapShift *move)
{
  g_autoptr (Scenario) before = scenario_copy (scenario);

  move_terrain (scenario, move, open_terrain (scenario));
  relief_move (scenario, before, move);
  events_follow_map (scenario, move);
  roads_move (scenario, &move->from, move->shift);
}

void
edit_resize (Scenario *scenario, Margins margins)
{
  CardScenario *cards = scenario_cards (scenario);
  MapShift move = plan_resize (&scenario->grid, margins);

  if (!margins_fit (&scenario->grid, margins))
    return;
  move_map (scenario, &move);
  move_elements (cards->objectives, offsetof (Objective, hex), &move);
  for (int area = 0; area < (int) cards->areas->len; area++)
    move_elements (card_scenario_area (cards, area)->hexes, 0, &move);
  cards->victory.exit_needs = move_hex (&move, cards->victory.exit_needs);
  for (UnitId id = 0; id < card_scenario_n_ground (cards); id++)
    {
      CardUnit *unit = &g_array_index (cards->units, CardUnit, id);

      unit->hex = move_hex (&move, unit->hex);
      if (unit->start == START_AT_HEX && unit->hex == HEX_NONE)
        edit_reserve_unit (scenario, id, unit->side);
    }
}

GStrv
resize_losses (const Scenario *scenario, Margins margins)
{
  const CardScenario *cards = scenario_cards (scenario);
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();
  MapShift move = plan_resize (&scenario->grid, margins);
  g_autoptr (Scenario) after = scenario_copy (scenario);

  edit_resize (after, margins);
  list_map_losses (scenario, &move, open_terrain (scenario), losses);
  list_relief_losses (scenario, after, &move, losses);
  for (guint i = 0; i < cards->objectives->len; i++)
    {
      HexId hex = g_array_index (cards->objectives, Objective, i).hex;

      if (move_hex (&move, hex) != HEX_NONE)
        continue;
      add_loss (losses, _ ("The objective in %s is lost."), grid_name (&move.from, hex).text);
      list_objective_losses (scenario, hex, losses);
    }
  for (UnitId id = 0; id < card_scenario_n_ground (cards); id++)
    {
      const CardUnit *unit = card_scenario_unit (cards, id);

      if (unit->start == START_AT_HEX && move_hex (&move, unit->hex) == HEX_NONE)
        add_loss (losses, _ ("%s loses its hex and goes to the reserve."), unit->name);
    }
  for (int i = 0; i < (int) cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (cards, i);
      int lost = 0;

      for (guint j = 0; j < area->hexes->len; j++)
        lost += move_hex (&move, g_array_index (area->hexes, HexId, j)) == HEX_NONE;
      if (lost > 0)
        add_loss (
            losses,
            ngettext ("The area “%1$s” loses %2$d hex.", "The area “%1$s” loses %2$d hexes.", lost),
            area_title (scenario, area), lost);
    }
  list_lost_references (scenario, after, losses);
  return g_strv_builder_end (losses);
}

void
edit_renumber (Scenario *scenario, int first_column, int first_row)
{
  set_numbers (&scenario->grid, first_column, first_row);
}
