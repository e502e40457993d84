/* A battle's events, but for messages and secret ones, for the rules window. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/hex-list.h"
#include "systems/cards/ui/card-rules-parts.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/labels.h"

static char *
describe_trigger (const Scenario *scenario, const ScriptedEvent *event)
{
  const CardScenario *cards = scenario_cards (scenario);
  const char *side = scenario_side_name (scenario, event->side);
  int area = card_scenario_find_area (cards, event->subject);
  UnitId unit = card_scenario_find_unit (cards, event->subject);
  g_autofree char *place =
      event->when == WHEN_ENTERS && area != AREA_NONE
          ? hex_list_format (card_scenario_area (cards, area)->hexes, &scenario->grid)
          : card_words_hex (scenario, event->hex);

  switch (event->when)
    {
    case WHEN_TURN:
      return event->chance < 100 && event->until != event->from
                 ? g_strdup (_ ("As each turn begins, until it happens"))
                 : g_strdup_printf (_ ("When turn %d begins"), event->from);
    case WHEN_TAKES:
      return g_strdup_printf (_ ("When the %1$s side takes %2$s"), side, place);
    case WHEN_ENTERS:
      return g_strdup_printf (_ ("When a unit of the %1$s side moves into %2$s"), side, place);
    case WHEN_DESTROYED:
      return g_strdup_printf (_ ("When %s is destroyed"),
                              unit != UNIT_NONE ? card_words_unit (scenario, unit) : "?");
    default:
      return g_strdup_printf (ngettext ("When the %s side has lost %d step",
                                        "When the %s side has lost %d steps", event->steps),
                              side, event->steps);
    }
}

static char *
describe_when (const Scenario *scenario, const ScriptedEvent *event)
{
  g_autofree char *trigger = describe_trigger (scenario, event);
  GString *text = g_string_new (trigger);
  gboolean once = event->when == WHEN_TURN && (event->chance == 100 || event->until == event->from);

  if (!once && event->from > 1)
    phrases_add (text, _ ("from turn %d"), event->from);
  if (!once && event->until != SCRIPT_TO_THE_END)
    phrases_add (text, _ ("until turn %d"), event->until);
  if (event->chance < 100)
    {
      g_autofree char *chance = card_words_percent (event->chance, 100);

      phrases_add (text, _ ("chance %s"), chance);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_units (const Scenario *scenario, const ScriptEffect *effect)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < effect->units->len; i++)
    g_string_append_printf (
        names, "%s%s", i > 0 ? ", " : "",
        card_words_unit (scenario, card_scenario_find_unit (scenario_cards (scenario),
                                                            effect->units->pdata[i])));
  return card_words_orders (effect->kind == SCRIPT_RELEASE, names->str);
}

/* NULL for one that is not to be read. */
static char *
describe_effect (const Scenario *scenario, const ScriptEffect *effect)
{
  switch (effect->kind)
    {
    case SCRIPT_RELEASE:
    case SCRIPT_WITHDRAW:
      return describe_units (scenario, effect);
    case SCRIPT_CUT:
      return effect->hex != HEX_NONE ? card_words_cut (scenario, effect->hex, effect->next_hex)
                                     : NULL;
    case SCRIPT_WEATHER:
      return card_words_weather (scenario_text (scenario, effect->text), effect->turns,
                                 effect->range, effect->grounds_air);
    case SCRIPT_AWARD:
      return card_words_award (scenario, effect->side, effect->points);
    case SCRIPT_END:
      return g_strdup_printf (_ ("The %s side wins at once"),
                              scenario_side_name (scenario, effect->side));
    default:
      return NULL;
    }
}

static char *
describe_effects (const Scenario *scenario, const ScriptedEvent *event)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < event->effects->len; i++)
    {
      g_autofree char *line = describe_effect (scenario, scripted_event_effect (event, i));

      if (line != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
    }
  return g_string_free (text, FALSE);
}

void
card_rules_write_events (GtkBox *box, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  const char *const headings[] = { C_ ("event", "When"), _ ("Effects"), NULL };
  GtkGrid *table = NULL;

  for (int i = 0; i < (int) cards->events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (cards, i);
      g_autofree char *when = describe_when (scenario, event);
      g_autofree char *effects = describe_effects (scenario, event);

      if (event->secret || effects[0] == '\0')
        continue;
      if (table == NULL)
        {
          rules_add_heading (box, _ ("Events"));
          rules_add_text (box, _ ("Each of these happens at most once, and cannot be undone."));
          table = rules_add_table (box, headings);
        }
      rules_add_row (table, NULL, (const char *const[]){ when, effects, NULL });
    }
}
