#include "systems/cards/rules/secrets.h"

#include "core/scenario/comments.h"
#include "systems/cards/scenario/card-scenario.h"

static gboolean
is_secret (const CardUnit *unit, SideId side)
{
  return unit->kind == UNIT_GROUND && unit->side != side && unit->start == START_AT_HEX &&
         unit->hex != HEX_NONE;
}

static gboolean
has_secrets (const Scenario *scenario, SideId side)
{
  const CardScenario *cards = scenario_cards (scenario);

  for (UnitId id = 0; scenario->variants[VARIANT_FOG] && id < (int) cards->units->len; id++)
    if (is_secret (card_scenario_unit (cards, id), side))
      return TRUE;
  return FALSE;
}

/* Nobody may set up on a fixed enemy, so the side has to be told that much. */
static void
close_for_set_up (CardScenario *cards, SideId side, HexId hex)
{
  for (guint i = 0; i < cards->areas->len; i++)
    {
      Area *area = &g_array_index (cards->areas, Area, i);

      if (area->kind == AREA_SET_UP && area->side == side)
        area_set (area, hex, FALSE);
    }
}

Scenario *
secrets_leave_out (const Scenario *scenario, SideId side)
{
  if (!has_secrets (scenario, side))
    return NULL;

  Scenario *known = scenario_copy (scenario);
  CardScenario *cards = scenario_cards (known);

  g_clear_pointer (&known->comments, comments_unref);
  for (guint i = 0; i < cards->units->len; i++)
    {
      CardUnit *unit = &g_array_index (cards->units, CardUnit, i);

      if (is_secret (unit, side))
        {
          close_for_set_up (cards, side, unit->hex);
          unit->hex = HEX_NONE;
        }
    }
  return known;
}
