#include "systems/cards/render/pieces.h"

#include "systems/cards/render/card-counter.h"
#include "systems/cards/scenario/card-scenario.h"

#define STACK_STEP 8.0
#define STACK_DEPTH 24.0

gboolean
pieces_unit_is_fixed (const Scenario *scenario, UnitId unit)
{
  const CardUnit *data = card_scenario_unit (scenario_cards (scenario), unit);

  return data->kind == UNIT_GROUND && data->start == START_AT_HEX && data->hex != HEX_NONE;
}

/* Of a unit fixed on the map, fanned out with the rest of its stack. */
static Point
unit_centre (const Scenario *scenario, UnitId unit)
{
  HexId hex = card_scenario_unit (scenario_cards (scenario), unit)->hex;
  int below = 0;
  int others = 0;

  for (UnitId other = 0; other < (int) scenario_cards (scenario)->units->len; other++)
    if (other != unit && pieces_unit_is_fixed (scenario, other) &&
        card_scenario_unit (scenario_cards (scenario), other)->hex == hex)
      {
        below += other < unit;
        others++;
      }

  double shift = (others / 2.0 - below) * fmin (STACK_STEP, STACK_DEPTH / MAX (others, 1));
  return point_add (layout_centre (&scenario->grid, hex), (Point){ shift, shift });
}

void
pieces_draw_objectives (cairo_t *cr, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);
      Point centre = layout_centre (&scenario->grid, objective->hex);

      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      objective_draw (cr, objective->points, scenario_side (scenario, objective->owner)->color,
                      objective->owner == cards->victory.attacker);
      objective_draw_per_turn (cr, objective->per_turn);
      cairo_restore (cr);
    }
}

void
pieces_draw_units (cairo_t *cr, const Scenario *scenario)
{
  for (UnitId unit = 0; unit < (int) scenario_cards (scenario)->units->len; unit++)
    {
      if (!pieces_unit_is_fixed (scenario, unit))
        continue;

      Counter counter = counter_for_unit (
          scenario, unit, card_scenario_unit (scenario_cards (scenario), unit)->n_steps);
      Point centre = unit_centre (scenario, unit);
      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      counter_draw (cr, &counter);
      cairo_restore (cr);
    }
}
