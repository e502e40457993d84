#include "config.h"

#include "systems/cards/rules/validate.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/survey.h"
#include "systems/cards/scenario/titles.h"

void
survey_report (const Survey *survey,
               Severity severity,
               int line,
               HexId hex,
               UnitId unit,
               const char *format,
               ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  Problem *problem = problems_add (survey->problems, line, "%s", message);
  problem->severity = severity;
  problem->hex = hex;
  problem->unit = unit;
}

const char *
survey_unit_name (const Survey *survey, UnitId unit)
{
  return unit_title (survey->scenario, unit);
}

const GArray *
survey_start_hexes (const Survey *survey, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);

  if (unit->start == START_AT_HEX || unit->area < 0 ||
      unit->area >= (int) survey->cards->areas->len)
    return NULL;
  return card_scenario_area (survey->cards, unit->area)->hexes;
}

GArray *
survey_open_starts (const Survey *survey, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);
  const GArray *area = survey_start_hexes (survey, id);
  guint n = area != NULL ? area->len : unit->start == START_AT_HEX;
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (HexId));

  for (guint i = 0; i < n; i++)
    {
      HexId hex = area != NULL ? g_array_index (area, HexId, i) : unit->hex;

      if (hex >= 0 && hex < survey->n_hexes && survey->open[unit->side][unit->unit_class][hex])
        g_array_append_val (starts, hex);
    }
  return starts;
}

static void
check_script_limits (const Survey *survey)
{
  const GArray *events = survey->cards->events;

  if (events->len > SCRIPT_MAX_EVENTS)
    problems_add (survey->problems, card_scenario_event (survey->cards, SCRIPT_MAX_EVENTS)->line,
                  _ ("The most events that a scenario can have is %d."), SCRIPT_MAX_EVENTS);
  if (script_count_effects (events, SCRIPT_CUT) > SCRIPT_MAX_CUTS)
    problems_add (survey->problems, survey->scenario->line,
                  _ ("The most cuts of roads that a scenario can have is %d."), SCRIPT_MAX_CUTS);
  for (int i = 0; i < (int) events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (survey->cards, i);

      if (event->effects->len > SCRIPT_MAX_EFFECTS)
        problems_add (survey->problems, event->line,
                      _ ("The event “%1$s” has more effects than the limit of %2$d."), event->id,
                      SCRIPT_MAX_EFFECTS);
    }
}

/* The reader checks these too, but the editor makes scenarios that were never read. */
static gboolean
check_limits (const Survey *survey)
{
  const Scenario *scenario = survey->scenario;
  guint before = survey->problems->items->len;

  if (scenario->sides->len != CARD_SIDES)
    problems_add (survey->problems, scenario->line,
                  _ ("The card rules are for exactly two sides."));
  if (scenario->grid.width > CARD_MAX_MAP || scenario->grid.height > CARD_MAX_MAP)
    problems_add (survey->problems, scenario->line, _ ("The map can be at most %d by %d hexes."),
                  CARD_MAX_MAP, CARD_MAX_MAP);
  if (survey->n_ground > CARD_MAX_UNITS ||
      (int) survey->cards->units->len - survey->n_ground > CARD_MAX_SUPPORT)
    problems_add (survey->problems, scenario->line,
                  _ ("The most ground units and supports that a scenario can have are %d and %d."),
                  CARD_MAX_UNITS, CARD_MAX_SUPPORT);
  if (survey->cards->objectives->len > CARD_MAX_OBJECTIVES)
    problems_add (survey->problems, scenario->line,
                  _ ("The most objectives that a scenario can have is %d."), CARD_MAX_OBJECTIVES);
  if (survey->cards->areas->len > CARD_MAX_AREAS)
    problems_add (survey->problems, scenario->line,
                  _ ("The most areas that a scenario can have is %d."), CARD_MAX_AREAS);
  if (survey->n_classes > CARD_MAX_CLASSES)
    problems_add (survey->problems, scenario->line,
                  _ ("The most classes that a scenario can have is %d."), CARD_MAX_CLASSES);
  if (survey->cards->edge_types->len > CARD_MAX_EDGE_TYPES)
    problems_add (survey->problems, scenario->line,
                  _ ("The most hexside types that a scenario can have is %d."),
                  CARD_MAX_EDGE_TYPES);
  if (survey->cards->formations->len > CARD_MAX_FORMATIONS)
    problems_add (survey->problems, scenario->line,
                  _ ("The most formations that a scenario can have is %d."), CARD_MAX_FORMATIONS);
  check_script_limits (survey);
  return survey->problems->items->len == before;
}

static void
check_side (const Survey *survey, SideId id)
{
  const Side *side = scenario_side (survey->scenario, id);
  gboolean some_wait = FALSE;

  for (UnitId unit = 0; unit < survey->n_ground; unit++)
    if (card_scenario_unit (survey->cards, unit)->side == id)
      {
        if (!card_unit_waits (card_scenario_unit (survey->cards, unit)))
          return;
        some_wait = TRUE;
      }
  problems_add (survey->problems, side->line,
                some_wait ? _ ("The %s side needs a ground unit that does not wait for an event.")
                          : _ ("The %s side has no ground units."),
                scenario_text (survey->scenario, side->name));
}

static void
check_unit (const Survey *survey, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);
  gboolean ground = unit->kind == UNIT_GROUND;

  if ((!ground || unit->start == START_ENTERS) && unit->first_turn > survey->cards->turns)
    survey_report (survey, SEVERITY_WARNING, unit->line, HEX_NONE, id,
                   _ ("%s arrives on turn %d, after the game has ended."),
                   survey_unit_name (survey, id), unit->first_turn);
  if (unit->waits && !card_unit_waits (unit))
    survey_report (survey, SEVERITY_WARNING, unit->line, HEX_NONE, id,
                   _ ("%s starts on the map, so it cannot wait for an event."),
                   survey_unit_name (survey, id));
  if (ground && survey->scenario->domains->len > 0 && unit->is == 0)
    survey_report (survey, SEVERITY_WARNING, unit->line, HEX_NONE, id,
                   _ ("%s is in no domain, so under fog it is seen only when it fires."),
                   survey_unit_name (survey, id));
}

static Survey
survey_of (const Scenario *scenario, Problems *problems)
{
  return (Survey){ .scenario = scenario,
                   .cards = scenario_cards (scenario),
                   .problems = problems,
                   .n_hexes = grid_size (&scenario->grid),
                   .n_ground = card_scenario_n_ground (scenario_cards (scenario)),
                   .n_classes = card_scenario_n_classes (scenario_cards (scenario)) };
}

gboolean
validate_cards_have_board (const Scenario *scenario)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  const Survey survey = survey_of (scenario, problems);

  for (UnitId id = 0; id < survey.n_ground; id++)
    if (card_scenario_unit (survey.cards, id)->start != START_AT_HEX &&
        survey_start_hexes (&survey, id) == NULL)
      return FALSE;
  if (check_limits (&survey))
    survey_references (&survey);
  return !problems_have_errors (problems);
}

void
validate_cards (const Scenario *scenario, Problems *problems)
{
  Survey survey = survey_of (scenario, problems);

  if (!check_limits (&survey))
    return;

  survey_map (&survey);
  for (SideId side = 0; side < CARD_SIDES; side++)
    check_side (&survey, side);
  for (UnitId unit = 0; unit < (int) survey.cards->units->len; unit++)
    check_unit (&survey, unit);
  survey_starts (&survey);
  survey_references (&survey);
  survey_events (&survey);
  survey_victory (&survey);
  survey_head_start (&survey);
  survey_design (&survey);
  survey_map_clear (&survey);
}
