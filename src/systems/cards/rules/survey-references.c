/* What formations and events name. The editor can leave any of it unchosen. All are errors. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/survey.h"

static UnitId
find_ground_unit (const Survey *survey, const char *id)
{
  UnitId unit = card_scenario_find_unit (survey->cards, id);

  return unit < survey->n_ground ? unit : UNIT_NONE;
}

static void
check_formation (const Survey *survey, int index)
{
  const Formation *formation = card_scenario_formation (survey->cards, index);
  const char *name = scenario_text (survey->scenario, formation->name);
  UnitId first = find_ground_unit (survey, formation->leader);

  if (first == UNIT_NONE)
    problems_add (survey->problems, formation->line, _ ("The formation “%s” has no leader."), name);
  for (UnitId id = 0; id < survey->n_ground; id++)
    {
      const CardUnit *unit = card_scenario_unit (survey->cards, id);

      if (unit->formation != index)
        continue;
      if (first == UNIT_NONE)
        first = id;
      if (unit->side == card_scenario_unit (survey->cards, first)->side)
        continue;
      survey_report (survey, SEVERITY_ERROR, unit->line, HEX_NONE, id,
                     _ ("The formation “%1$s” has units of both sides: %2$s and %3$s."), name,
                     survey_unit_name (survey, first), survey_unit_name (survey, id));
      return;
    }
}

static void
check_trigger (const Survey *survey, const ScriptedEvent *event)
{
  if (event->when == WHEN_TAKES && event->hex == HEX_NONE)
    problems_add (survey->problems, event->line,
                  _ ("The event “%s” does not say which objective is taken."), event->id);
  if (event->when == WHEN_ENTERS &&
      card_scenario_find_area (survey->cards, event->subject) == AREA_NONE)
    problems_add (survey->problems, event->line,
                  _ ("The event “%s” does not say which area is entered."), event->id);
  if (event->when == WHEN_DESTROYED && find_ground_unit (survey, event->subject) == UNIT_NONE)
    problems_add (survey->problems, event->line,
                  _ ("The event “%s” does not say which unit is destroyed."), event->id);
}

static void
check_units (const Survey *survey, const ScriptedEvent *event, const ScriptEffect *effect)
{
  if (effect->units->len == 0)
    problems_add (survey->problems, effect->line,
                  effect->kind == SCRIPT_RELEASE
                      ? _ ("The event “%s” does not say which units it releases.")
                      : _ ("The event “%s” does not say which units it withdraws."),
                  event->id);
  for (guint i = 0; i < effect->units->len; i++)
    if (card_scenario_find_unit (survey->cards, effect->units->pdata[i]) == UNIT_NONE)
      problems_add (survey->problems, effect->line,
                    _ ("The event “%1$s” names the unit “%2$s”, which is gone."), event->id,
                    (const char *) effect->units->pdata[i]);
}

static void
check_cut (const Survey *survey, const ScriptedEvent *event, const ScriptEffect *effect)
{
  const Scenario *scenario = survey->scenario;
  int road = effect->text[0] != '\0' ? scenario_find_road (scenario, effect->text) : -1;

  if (effect->hex == HEX_NONE || effect->next_hex == HEX_NONE)
    problems_add (survey->problems, effect->line,
                  _ ("The event “%s” does not say where it cuts a road."), event->id);
  else if (road < 0)
    survey_report (survey, SEVERITY_ERROR, effect->line, effect->hex, UNIT_NONE,
                   _ ("The road that the event “%1$s” cuts between %2$s and %3$s is gone."),
                   event->id, grid_name (&scenario->grid, effect->hex).text,
                   grid_name (&scenario->grid, effect->next_hex).text);
  else if (!road_joins (scenario_road (scenario, road), effect->hex, effect->next_hex))
    survey_report (
        survey, SEVERITY_ERROR, effect->line, effect->hex, UNIT_NONE,
        _ ("The event “%1$s” cuts the road “%2$s” between %3$s and %4$s, where it does not run."),
        event->id, effect->text, grid_name (&scenario->grid, effect->hex).text,
        grid_name (&scenario->grid, effect->next_hex).text);
}

void
survey_references (const Survey *survey)
{
  for (int i = 0; i < (int) survey->cards->formations->len; i++)
    check_formation (survey, i);
  for (int i = 0; i < (int) survey->cards->events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (survey->cards, i);

      check_trigger (survey, event);
      for (guint j = 0; j < event->effects->len; j++)
        {
          const ScriptEffect *effect = scripted_event_effect (event, j);

          if (effect->kind == SCRIPT_RELEASE || effect->kind == SCRIPT_WITHDRAW)
            check_units (survey, event, effect);
          else if (effect->kind == SCRIPT_CUT)
            check_cut (survey, event, effect);
        }
    }
}
