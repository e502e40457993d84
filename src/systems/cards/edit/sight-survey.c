#include "systems/cards/edit/sight-survey.h"

#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/card-scenario.h"

guint8 *
sight_survey (const Scenario *scenario, HexId origin)
{
  g_autofree guint8 *heights = scenario_sight_heights (scenario);
  guint8 *clear = g_new0 (guint8, grid_size (&scenario->grid));

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    for (SightMode mode = 0; mode < N_SIGHT_MODES; mode++)
      if (sight_blocker (&scenario->grid, heights, mode, origin, hex) == HEX_NONE)
        clear[hex] |= 1 << mode;
  return clear;
}
