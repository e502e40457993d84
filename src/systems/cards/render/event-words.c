#include "config.h"

#include "systems/cards/render/event-words.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/hex-list.h"
#include "systems/cards/scenario/titles.h"

/* For what an unfinished scenario has yet to name. */
#define UNCHOSEN "?"

static const char *
name_side (const Scenario *scenario, SideId side)
{
  return side != SIDE_NONE ? scenario_side_name (scenario, side) : UNCHOSEN;
}

static HexName
name_hex (const Scenario *scenario, HexId hex)
{
  return hex != HEX_NONE ? grid_name (&scenario->grid, hex) : (HexName){ UNCHOSEN };
}

static const char *
name_unit (const Scenario *scenario, const char *id)
{
  UnitId unit = card_scenario_find_unit (scenario_cards (scenario), id);

  return unit != UNIT_NONE ? unit_title (scenario, unit) : UNCHOSEN;
}

static char *
name_area (const Scenario *scenario, const char *id)
{
  const CardScenario *cards = scenario_cards (scenario);
  int area = card_scenario_find_area (cards, id);

  return area != AREA_NONE
             ? hex_list_format (card_scenario_area (cards, area)->hexes, &scenario->grid)
             : g_strdup (UNCHOSEN);
}

static void
add_trigger (GString *text, const Scenario *scenario, const ScriptedEvent *event)
{
  int last = event->until != SCRIPT_TO_THE_END ? event->until : scenario_cards (scenario)->turns;
  g_autofree char *hexes = name_area (scenario, event->subject);

  if (event->when == WHEN_TURN && (event->chance == 100 || last == event->from))
    g_string_append_printf (text, _ ("As turn %d begins:"), event->from);
  else if (event->when == WHEN_TURN)
    g_string_append_printf (text, _ ("As each of turns %1$d to %2$d begins, until it happens:"),
                            event->from, last);
  else if (event->when == WHEN_TAKES)
    g_string_append_printf (text, _ ("When the %1$s side first takes %2$s:"),
                            name_side (scenario, event->side),
                            name_hex (scenario, event->hex).text);
  else if (event->when == WHEN_ENTERS)
    g_string_append_printf (text, _ ("When a unit of the %1$s side first moves into %2$s:"),
                            name_side (scenario, event->side), hexes);
  else if (event->when == WHEN_DESTROYED)
    g_string_append_printf (text, _ ("When %s is destroyed:"),
                            name_unit (scenario, event->subject));
  else
    g_string_append_printf (text,
                            ngettext ("When the %1$s side has lost %2$d step:",
                                      "When the %1$s side has lost %2$d steps:", event->steps),
                            name_side (scenario, event->side), event->steps);
}

static void
add_units (GString *text, const Scenario *scenario, const ScriptEffect *effect)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < effect->units->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            name_unit (scenario, effect->units->pdata[i]));
  if (effect->kind == SCRIPT_RELEASE)
    g_string_append_printf (text, _ ("Release %s."), names->str);
  else
    g_string_append_printf (text, _ ("Withdraw %s."), names->str);
}

static void
add_weather (GString *text, const Scenario *scenario, const ScriptEffect *effect)
{
  g_string_append_printf (text,
                          ngettext ("The weather is “%1$s” for %2$d turn.",
                                    "The weather is “%1$s” for %2$d turns.", effect->turns),
                          scenario_text (scenario, effect->text), effect->turns);
  if (effect->range > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("It limits range and sight to %d."),
                            effect->range);
  if (effect->grounds_air)
    g_string_append_printf (text, " %s", _ ("It grounds aircraft."));
}

static void
add_effect (GString *text, const Scenario *scenario, const ScriptEffect *effect)
{
  if (effect->kind == SCRIPT_RELEASE || effect->kind == SCRIPT_WITHDRAW)
    add_units (text, scenario, effect);
  else if (effect->kind == SCRIPT_CUT)
    g_string_append_printf (text, _ ("The road between %1$s and %2$s is cut."),
                            name_hex (scenario, effect->hex).text,
                            name_hex (scenario, effect->next_hex).text);
  else if (effect->kind == SCRIPT_WEATHER)
    add_weather (text, scenario, effect);
  else if (effect->kind == SCRIPT_AWARD)
    g_string_append_printf (text,
                            ngettext ("The %1$s side gains %2$d point.",
                                      "The %1$s side gains %2$d points.", ABS (effect->points)),
                            name_side (scenario, effect->side), effect->points);
  else
    g_string_append_printf (text, _ ("The %s side wins decisively."),
                            name_side (scenario, effect->side));
}

char *
scripted_event_describe (const Scenario *scenario, const ScriptedEvent *event)
{
  g_autoptr (GString) text = g_string_new (NULL);

  add_trigger (text, scenario, event);

  gsize bare = text->len;
  for (guint i = 0; i < event->effects->len; i++)
    if (scripted_event_effect (event, i)->kind != SCRIPT_MESSAGE)
      add_effect (g_string_append_c (text, ' '), scenario, scripted_event_effect (event, i));
  if (text->len == bare)
    return NULL;
  if (event->when != WHEN_TURN && (event->from > 1 || event->until != SCRIPT_TO_THE_END))
    g_string_append_printf (
        g_string_append_c (text, ' '), _ ("Only in turns %1$d to %2$d."), event->from,
        event->until != SCRIPT_TO_THE_END ? event->until : scenario_cards (scenario)->turns);
  if (event->chance < 100)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("The chance is %d in 100."),
                            event->chance);
  return g_string_free (g_steal_pointer (&text), FALSE);
}
