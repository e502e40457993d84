#include "config.h"

#include "systems/cards/scenario/titles.h"

#include <glib/gi18n-lib.h>
#include <string.h>

const char *
unit_title (const Scenario *scenario, UnitId unit)
{
  const CardScenario *cards = scenario_cards (scenario);
  const CardUnit *own = card_scenario_unit (cards, unit);

  for (UnitId other = 0; other < (int) cards->units->len; other++)
    if (card_scenario_unit (cards, other)->side != own->side &&
        g_str_equal (card_scenario_unit (cards, other)->name, own->name))
      {
        g_autofree char *title = g_strdup_printf ("%s (%s)", scenario_text (scenario, own->name),
                                                  scenario_side_name (scenario, own->side));

        return g_intern_string (title);
      }
  return scenario_text (scenario, own->name);
}

const char *
objective_title (const Scenario *scenario, const Objective *objective)
{
  const Place *place = scenario_place_at (scenario, objective->hex);

  return place != NULL ? scenario_text (scenario, place->name)
                       : g_intern_string (grid_name (&scenario->grid, objective->hex).text);
}

const char *
area_kind_title (AreaKind kind)
{
  const char *const titles[N_AREA_KINDS] = {
    [AREA_SET_UP] = C_ ("area", "Set-up"), [AREA_ENTRY] = C_ ("area", "Entry"),
    [AREA_EXIT] = C_ ("area", "Exit"),     [AREA_CLOSED] = C_ ("area", "Closed"),
    [AREA_SUPPLY] = C_ ("area", "Supply"), [AREA_TRIGGER] = C_ ("area", "Trigger")
  };

  return titles[kind];
}

/* What follows the side and the kind in an anonymous area's id: a number or nothing. Else NULL. */
static const char *
anonymous_number (const Scenario *scenario, const Area *area)
{
  g_autofree char *stem =
      g_strjoin ("-", scenario_side (scenario, area->side)->id, area_kind_words[area->kind], NULL);

  if (area_has_name (area) || area->kind == AREA_TRIGGER ||
      g_ascii_strncasecmp (area->id, stem, strlen (stem)) != 0)
    return NULL;

  const char *rest = area->id + strlen (stem);

  if (*rest == '\0')
    return rest;
  return *rest == '-' && g_ascii_string_to_unsigned (rest + 1, 10, 1, G_MAXINT, NULL, NULL)
             ? rest + 1
             : NULL;
}

gboolean
area_is_anonymous (const Scenario *scenario, const Area *area)
{
  return anonymous_number (scenario, area) != NULL;
}

static char *
describe_use (AreaKind kind, const char *side)
{
  switch (kind)
    {
    case AREA_SET_UP:
      /* Translators: this and the next four name an area of the map, and %s is a side. */
      return g_strdup_printf (C_ ("area", "%s set-up"), side);
    case AREA_ENTRY:
      return g_strdup_printf (C_ ("area", "%s entry"), side);
    case AREA_EXIT:
      return g_strdup_printf (C_ ("area", "%s exit"), side);
    case AREA_SUPPLY:
      return g_strdup_printf (C_ ("area", "%s supply"), side);
    default:
      return g_strdup_printf (C_ ("area", "Closed to %s"), side);
    }
}

const char *
area_title (const Scenario *scenario, const Area *area)
{
  const char *number = anonymous_number (scenario, area);

  if (number == NULL)
    return area_has_name (area) ? scenario_text (scenario, area->name) : area->id;

  g_autofree char *use = describe_use (area->kind, scenario_side_name (scenario, area->side));
  g_autofree char *title = g_strconcat (use, *number != '\0' ? " " : "", number, NULL);

  return g_intern_string (title);
}
