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
hides_units (const Scenario *scenario, SideId side)
{
  const CardScenario *cards = scenario_cards (scenario);

  for (UnitId id = 0; scenario->variants[VARIANT_FOG] && id < (int) cards->units->len; id++)
    if (is_secret (card_scenario_unit (cards, id), side))
      return TRUE;
  return FALSE;
}

static gboolean
hides_texts (const CardScenario *cards, SideId side)
{
  for (int i = 0; i < (int) cards->events->len; i++)
    if (card_scenario_event (cards, i)->secret)
      return TRUE;
  return script_count_effects (cards->events, SCRIPT_MESSAGE) > 0 ||
         cards->briefings[1 - side][0] != '\0';
}

static gboolean
is_named_by_event (const CardScenario *cards, const Area *area)
{
  for (int i = 0; i < (int) cards->events->len; i++)
    if (card_scenario_event (cards, i)->when == WHEN_ENTERS &&
        g_str_equal (card_scenario_event (cards, i)->subject, area->id))
      return TRUE;
  return FALSE;
}

/* Its own stay, without their contents, since they decide whether it learns of the event. */
static void
leave_out_messages (GArray *effects, SideId side)
{
  for (guint i = effects->len; i-- > 0;)
    {
      ScriptEffect *effect = &g_array_index (effects, ScriptEffect, i);

      if (effect->kind == SCRIPT_MESSAGE && effect->side == 1 - side)
        g_array_remove_index (effects, i);
      else if (effect->kind == SCRIPT_MESSAGE)
        {
          effect->text[0] = '\0';
          effect->hex = HEX_NONE;
        }
    }
}

/* Rule 14.4. */
static void
leave_out_events (CardScenario *cards, SideId side)
{
  for (int i = (int) cards->events->len - 1; i >= 0; i--)
    {
      const ScriptedEvent *event = card_scenario_event (cards, i);

      leave_out_messages (event->effects, side);
      if (event->secret)
        g_array_remove_index (cards->events, i);
    }
  for (int i = (int) cards->areas->len - 1; i >= 0; i--)
    if (card_scenario_area (cards, i)->kind == AREA_TRIGGER &&
        !is_named_by_event (cards, card_scenario_area (cards, i)))
      card_scenario_remove_area (cards, i);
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
  if (!hides_units (scenario, side) && !hides_texts (scenario_cards (scenario), side))
    return NULL;

  Scenario *known = scenario_copy (scenario);
  CardScenario *cards = scenario_cards (known);

  g_clear_pointer (&known->comments, comments_unref);
  for (guint i = 0; scenario->variants[VARIANT_FOG] && i < cards->units->len; i++)
    {
      CardUnit *unit = &g_array_index (cards->units, CardUnit, i);

      if (is_secret (unit, side))
        {
          close_for_set_up (cards, side, unit->hex);
          unit->hex = HEX_NONE;
        }
    }
  leave_out_events (cards, side);
  cards->briefings[1 - side][0] = '\0';
  cards->abridged |= card_scenario_needs_format (known) < card_scenario_needs_format (scenario);
  return known;
}
