#include "config.h"

#include "systems/cards/ui/editor/event-list.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/scenario/titles.h"

static char *
describe_trigger (const Scenario *scenario, const ScriptedEvent *event)
{
  UnitId unit = card_scenario_find_unit (scenario_cards (scenario), event->subject);
  int area = card_scenario_find_area (scenario_cards (scenario), event->subject);

  switch (event->when)
    {
    case WHEN_TURN:
      return g_strdup_printf (_ ("Turn %d"), event->from);
    case WHEN_TAKES:
      return g_strdup (event->hex != HEX_NONE ? grid_name (&scenario->grid, event->hex).text : "");
    case WHEN_ENTERS:
      return g_strdup (
          area != AREA_NONE
              ? area_title (scenario, card_scenario_area (scenario_cards (scenario), area))
              : event->subject);
    case WHEN_DESTROYED:
      return g_strdup (unit != UNIT_NONE ? unit_title (scenario, unit) : "");
    default:
      return g_strdup_printf (ngettext ("%d step lost", "%d steps lost", event->steps),
                              event->steps);
    }
}

void
show_event (HfListLine *line, const Scenario *scenario, int index)
{
  g_autofree char *trigger = describe_trigger (scenario, event_at (scenario, index));

  hf_list_line_set_text (line, event_at (scenario, index)->id, trigger);
}

static char *
describe_effect (const Scenario *scenario, const ScriptEffect *effect)
{
  const Grid *grid = &scenario->grid;

  switch (effect->kind)
    {
    case SCRIPT_MESSAGE:
      return g_strdup (effect->hex != HEX_NONE ? grid_name (grid, effect->hex).text : "");
    case SCRIPT_RELEASE:
    case SCRIPT_WITHDRAW:
      return g_strdup_printf (ngettext ("%d unit", "%d units", effect->units->len),
                              (int) effect->units->len);
    case SCRIPT_CUT:
      return effect->hex != HEX_NONE ? name_road_step (grid, effect->hex, effect->next_hex)
                                     : g_strdup ("");
    case SCRIPT_WEATHER:
      return g_strdup (effect->text);
    default:
      return g_strdup (scenario_side_name (scenario, effect->side));
    }
}

void
show_effect (HfListLine *line, const Scenario *scenario, int index)
{
  static const char *const names[N_SCRIPT_EFFECTS] = {
    [SCRIPT_MESSAGE] = N_ ("Show a Message"),     [SCRIPT_RELEASE] = N_ ("Release Units"),
    [SCRIPT_WITHDRAW] = N_ ("Withdraw Units"),    [SCRIPT_CUT] = N_ ("Cut a Road or Bridge"),
    [SCRIPT_WEATHER] = N_ ("Change the Weather"), [SCRIPT_AWARD] = N_ ("Award Points"),
    [SCRIPT_END] = N_ ("End the Game"),
  };
  g_autofree char *detail = describe_effect (scenario, effect_at (scenario, index));

  hf_list_line_set_text (line, _ (names[effect_at (scenario, index)->kind]), detail);
}

void
list_effects (HfToolbox *toolbox, GArray *indices)
{
  int event = hf_toolbox_get_selected (toolbox, SUBJECT_EVENT);

  for (int place = 0;
       event != NOTHING_SELECTED &&
       place < (int) event_at (hf_toolbox_get_scenario (toolbox), event)->effects->len;
       place++)
    g_array_append_vals (indices, &(int){ event * SCRIPT_MAX_EFFECTS + place }, 1);
}

HexId
locate_effect (const Scenario *scenario, int index)
{
  return effect_at (scenario, index)->hex;
}
