/* Events that cannot happen or do nothing, and units that wait in vain. All are warnings. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/rules/board.h"
#include "systems/cards/rules/survey.h"
#include "systems/cards/scenario/titles.h"

/* Each function that asks why returns a translated sentence that the caller frees, or NULL if it
 * knows of no reason. @held has a flag for each unit that nothing releases. */

static char *
why_not_taken (const Survey *survey, const ScriptedEvent *event)
{
  const Objective *objective = card_scenario_objective_at (survey->cards, event->hex);
  HexName hex = grid_name (&survey->scenario->grid, event->hex);

  if (objective == NULL)
    return g_strdup_printf (_ ("Hex %s is not an objective."), hex.text);
  if (!survey->reached[event->side][event->hex])
    return g_strdup_printf (_ ("No %1$s unit can reach hex %2$s."),
                            scenario_side_name (survey->scenario, event->side), hex.text);
  if (objective->owner == event->side && !survey->reached[enemy_of (event->side)][event->hex])
    return g_strdup_printf (_ ("The %1$s side holds hex %2$s from the start, and cannot lose it."),
                            scenario_side_name (survey->scenario, event->side), hex.text);
  return NULL;
}

static char *
why_not_entered (const Survey *survey, const ScriptedEvent *event, const Area *area)
{
  if (area->hexes->len == 0)
    return g_strdup_printf (_ ("The area “%s” is empty."), area_title (survey->scenario, area));
  for (guint i = 0; i < area->hexes->len; i++)
    if (survey->reached[event->side][g_array_index (area->hexes, HexId, i)])
      return NULL;
  return g_strdup_printf (_ ("No %1$s unit can reach the area “%2$s”."),
                          scenario_side_name (survey->scenario, event->side),
                          area_title (survey->scenario, area));
}

static char *
why_not_lost (const Survey *survey, const ScriptedEvent *event, const gboolean *held)
{
  int steps = 0;

  for (UnitId id = 0; id < survey->n_ground; id++)
    if (card_scenario_unit (survey->cards, id)->side == event->side && !held[id])
      steps += card_scenario_unit (survey->cards, id)->n_steps;
  if (steps >= event->steps)
    return NULL;
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The %1$s side has only %2$d step to lose.",
                                       "The %1$s side has only %2$d steps to lose.", steps),
                          scenario_side_name (survey->scenario, event->side), steps);
}

/* A trigger that is unfinished has been reported, and is given the benefit of the doubt. */
static char *
why_not_met (const Survey *survey, const ScriptedEvent *event, const gboolean *held)
{
  int area = card_scenario_find_area (survey->cards, event->subject);
  UnitId unit = card_scenario_find_unit (survey->cards, event->subject);

  if (event->when == WHEN_TAKES && event->hex != HEX_NONE)
    return why_not_taken (survey, event);
  if (event->when == WHEN_ENTERS && area != AREA_NONE)
    return why_not_entered (survey, event, card_scenario_area (survey->cards, area));
  if (event->when == WHEN_DESTROYED && unit != UNIT_NONE && held[unit])
    return g_strdup_printf (_ ("%s never enters."), survey_unit_name (survey, unit));
  return event->when == WHEN_LOSSES ? why_not_lost (survey, event, held) : NULL;
}

static char *
why_not (const Survey *survey, const ScriptedEvent *event, const gboolean *held)
{
  if (event->from > survey->cards->turns)
    return g_strdup_printf (_ ("It starts on turn %d, after the game has ended."), event->from);
  if (!scripted_event_is_due (event, event->from))
    return g_strdup_printf (_ ("Its last turn, %1$d, is before its first, %2$d."), event->until,
                            event->from);
  if (event->chance == 0)
    return g_strdup (_ ("Its chance is 0."));
  return why_not_met (survey, event, held);
}

static void
release (const Survey *survey, const ScriptedEvent *event, gboolean *held)
{
  for (guint i = 0; i < event->effects->len; i++)
    {
      const ScriptEffect *effect = scripted_event_effect (event, i);

      for (guint j = 0; effect->kind == SCRIPT_RELEASE && j < effect->units->len; j++)
        {
          UnitId unit = card_scenario_find_unit (survey->cards, effect->units->pdata[j]);

          if (unit != UNIT_NONE)
            held[unit] = FALSE;
        }
    }
}

/* The units that one event releases can be what another needs. Tells whether it found any more. */
static gboolean
find_possible (Survey *survey, gboolean *held)
{
  gboolean found = FALSE;

  for (int i = 0; i < (int) survey->cards->events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (survey->cards, i);

      if (survey->can_happen[i])
        continue;

      g_autofree char *reason = why_not (survey, event, held);
      if (reason != NULL)
        continue;
      survey->can_happen[i] = found = TRUE;
      release (survey, event, held);
    }
  return found;
}

static void
check_effect (const Survey *survey, const ScriptedEvent *event, const ScriptEffect *effect)
{
  if (effect->kind == SCRIPT_MESSAGE && text_is_blank (effect->text))
    survey_report (survey, SEVERITY_WARNING, effect->line, effect->hex, UNIT_NONE,
                   _ ("The event “%s” has a message with no text."), event->id);
  if (effect->kind == SCRIPT_WEATHER && text_is_blank (effect->text))
    survey_report (survey, SEVERITY_WARNING, effect->line, HEX_NONE, UNIT_NONE,
                   _ ("The event “%s” has weather with no name."), event->id);
  for (guint i = 0; effect->kind == SCRIPT_RELEASE && i < effect->units->len; i++)
    {
      UnitId unit = card_scenario_find_unit (survey->cards, effect->units->pdata[i]);

      if (unit != UNIT_NONE && !card_scenario_unit (survey->cards, unit)->waits)
        survey_report (survey, SEVERITY_WARNING, effect->line, HEX_NONE, unit,
                       _ ("The event “%1$s” releases %2$s, which does not wait for an event."),
                       event->id, survey_unit_name (survey, unit));
    }
}

static void
check_event (const Survey *survey, const ScriptedEvent *event, const gboolean *held)
{
  g_autofree char *reason = why_not (survey, event, held);
  g_autofree char *fault = g_strdup_printf (_ ("The event “%s” cannot happen."), event->id);

  if (reason != NULL)
    survey_report (survey, SEVERITY_WARNING, event->line,
                   event->when == WHEN_TAKES ? event->hex : HEX_NONE, UNIT_NONE, "%s %s", fault,
                   reason);
  if (event->effects->len == 0)
    survey_report (survey, SEVERITY_WARNING, event->line, HEX_NONE, UNIT_NONE,
                   _ ("The event “%s” has no effects."), event->id);
  for (guint i = 0; i < event->effects->len; i++)
    check_effect (survey, event, scripted_event_effect (event, i));
}

void
survey_events (Survey *survey)
{
  const CardScenario *cards = survey->cards;
  gboolean held[CARD_MAX_PIECES] = { FALSE };

  /* An abridged scenario lacks the secret events, which may release anything. */
  for (UnitId id = 0; id < (int) cards->units->len; id++)
    held[id] = !cards->abridged && card_unit_waits (card_scenario_unit (cards, id));
  while (find_possible (survey, held))
    continue;

  for (int i = 0; i < (int) cards->events->len; i++)
    check_event (survey, card_scenario_event (cards, i), held);
  for (UnitId id = 0; id < (int) cards->units->len; id++)
    if (held[id])
      survey_report (survey, SEVERITY_WARNING, card_scenario_unit (cards, id)->line, HEX_NONE, id,
                     _ ("%s waits for an event, but none that can happen releases it."),
                     survey_unit_name (survey, id));
}
