#include "systems/cards/ui/western-side.h"

#include "systems/cards/scenario/card-scenario.h"

static double
mean_column (const Scenario *scenario, SideId side)
{
  const CardScenario *cards = scenario_cards (scenario);
  double sum = 0;
  int count = 0;

  for (UnitId id = 0; id < card_scenario_n_ground (cards); id++)
    {
      const CardUnit *unit = card_scenario_unit (cards, id);
      const GArray *area = unit->start != START_AT_HEX && unit->area != AREA_NONE
                               ? card_scenario_area (cards, unit->area)->hexes
                               : NULL;
      HexId hex = unit->start == START_AT_HEX ? unit->hex : HEX_NONE;

      if (area != NULL && area->len > 0)
        hex = g_array_index (area, HexId, area->len / 2);
      if (unit->side == side && hex != HEX_NONE)
        {
          sum += grid_cell (&scenario->grid, hex).x;
          count++;
        }
    }
  return count > 0 ? sum / count : (scenario->grid.width - 1) / 2.0;
}

SideId
card_western_side (const Scenario *scenario)
{
  return mean_column (scenario, 1) < mean_column (scenario, 0) ? 1 : 0;
}
