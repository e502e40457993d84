#include "config.h"

#include "systems/cards/edit/edit-events.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"
#include "systems/cards/edit/roads.h"

ScriptedEvent *
event_at (const Scenario *scenario, int event)
{
  return &g_array_index (scenario_cards (scenario)->events, ScriptedEvent, event);
}

ScriptEffect *
effect_at (const Scenario *scenario, int effect)
{
  if (effect < 0 || effect / SCRIPT_MAX_EFFECTS >= (int) scenario_cards (scenario)->events->len)
    return NULL;

  GArray *effects = event_at (scenario, effect / SCRIPT_MAX_EFFECTS)->effects;
  guint place = effect % SCRIPT_MAX_EFFECTS;

  return place < effects->len ? &g_array_index (effects, ScriptEffect, place) : NULL;
}

GPtrArray *
effects_of_kind (const Scenario *scenario, ScriptEffectKind kind)
{
  GPtrArray *found = g_ptr_array_new ();

  for (int event = 0; event < (int) scenario_cards (scenario)->events->len; event++)
    {
      GArray *effects = event_at (scenario, event)->effects;

      for (guint i = 0; i < effects->len; i++)
        if (g_array_index (effects, ScriptEffect, i).kind == kind)
          g_ptr_array_add (found, &g_array_index (effects, ScriptEffect, i));
    }
  return found;
}

gboolean
effect_lists_unit (const ScriptEffect *effect, const char *id)
{
  return g_ptr_array_find_with_equal_func (effect->units, id, g_str_equal, NULL);
}

gboolean
effect_suits_unit (const ScriptEffect *effect, const CardUnit *unit)
{
  return effect->kind == SCRIPT_WITHDRAW || effect_lists_unit (effect, unit->id) ||
         (effect->kind == SCRIPT_RELEASE && unit->start == START_ENTERS);
}

gboolean
cut_is_on_road (const Scenario *scenario, const ScriptEffect *cut)
{
  int road = scenario_find_road (scenario, cut->text);

  return road >= 0 && road_joins (scenario_road (scenario, road), cut->hex, cut->next_hex);
}

char *
name_road_step (const Grid *grid, HexId a, HexId b)
{
  HexName names[] = { grid_name (grid, a), grid_name (grid, b) };
  int first = strcmp (names[0].text, names[1].text) > 0;

  return g_strjoin ("/", names[first].text, names[1 - first].text, NULL);
}

int
edit_add_event (Scenario *scenario)
{
  GArray *events = scenario_cards (scenario)->events;
  int index = (int) events->len;

  if (index == SCRIPT_MAX_EVENTS)
    return -1;

  g_autofree char *name = g_strdup_printf (_ ("Event %d"), index + 1);
  ScriptedEvent event = scripted_event_new ("", WHEN_TURN);

  event.side = scenario_cards (scenario)->victory.attacker;
  g_array_append_val (events, event);
  id_assign (events, offsetof (ScriptedEvent, id), index, name);
  return index;
}

void
edit_remove_event (Scenario *scenario, int event)
{
  g_array_remove_index (scenario_cards (scenario)->events, event);
  roads_settle_ids (scenario);
}

int
edit_add_effect (Scenario *scenario, int event, ScriptEffectKind kind)
{
  GArray *effects = event_at (scenario, event)->effects;

  if (effects->len == SCRIPT_MAX_EFFECTS ||
      (kind == SCRIPT_CUT &&
       script_count_effects (scenario_cards (scenario)->events, kind) == SCRIPT_MAX_CUTS))
    return -1;

  ScriptEffect effect = script_effect_new (kind);

  if (kind == SCRIPT_WEATHER)
    text_replace (&effect.text, C_ ("weather", "Mist"));
  g_array_append_val (effects, effect);
  return event * SCRIPT_MAX_EFFECTS + (int) effects->len - 1;
}

void
edit_remove_effect (Scenario *scenario, int effect)
{
  g_array_remove_index (event_at (scenario, effect / SCRIPT_MAX_EFFECTS)->effects,
                        effect % SCRIPT_MAX_EFFECTS);
  roads_settle_ids (scenario);
}

gboolean
events_release (const Scenario *scenario, const char *id)
{
  g_autoptr (GPtrArray) releases = effects_of_kind (scenario, SCRIPT_RELEASE);

  for (guint i = 0; i < releases->len; i++)
    if (effect_lists_unit (releases->pdata[i], id))
      return TRUE;
  return FALSE;
}

static void
replace_id (GPtrArray *ids, const char *old_id, const char *id)
{
  guint place;

  if (!g_ptr_array_find_with_equal_func (ids, old_id, g_str_equal, &place))
    return;
  if (id[0] == '\0')
    g_ptr_array_remove_index (ids, place);
  else
    text_replace ((char **) &ids->pdata[place], id);
}

void
edit_list_unit (Scenario *scenario, int effect, UnitId unit, gboolean listed)
{
  ScriptEffect *data = effect_at (scenario, effect);
  CardUnit *named = &g_array_index (scenario_cards (scenario)->units, CardUnit, unit);

  if (listed == effect_lists_unit (data, named->id))
    return;
  if (listed)
    g_ptr_array_add (data->units, g_strdup (named->id));
  else
    replace_id (data->units, named->id, "");
  if (data->kind != SCRIPT_RELEASE || named->start != START_ENTERS)
    return;
  named->waits = events_release (scenario, named->id);
  if (named->waits)
    named->first_turn = 1;
}

gboolean
edit_aim_cut (Scenario *scenario, int effect, HexId hex, HexId next_hex)
{
  ScriptEffect *cut = effect_at (scenario, effect);

  cut->hex = hex;
  cut->next_hex = next_hex;
  text_replace (&cut->text, "");
  roads_settle_ids (scenario);
  return cut->text[0] != '\0';
}

/* An event keeps its subject only while its trigger has one, so no other can be mistaken for it. */
static void
follow_subject (Scenario *scenario, Trigger when, const char *old_id, const char *id)
{
  for (int i = 0; i < (int) scenario_cards (scenario)->events->len; i++)
    {
      ScriptedEvent *event = event_at (scenario, i);

      if (event->when == when && g_str_equal (event->subject, old_id))
        text_replace (&event->subject, id);
    }
}

void
events_follow_unit (Scenario *scenario, const char *old_id, const char *id)
{
  follow_subject (scenario, WHEN_DESTROYED, old_id, id);
  for (int event = 0; event < (int) scenario_cards (scenario)->events->len; event++)
    for (guint i = 0; i < event_at (scenario, event)->effects->len; i++)
      replace_id (scripted_event_effect (event_at (scenario, event), i)->units, old_id, id);
}

void
events_follow_area (Scenario *scenario, const char *old_id, const char *id)
{
  follow_subject (scenario, WHEN_ENTERS, old_id, id);
}

void
events_follow_objective (Scenario *scenario, HexId old_hex, HexId hex)
{
  for (int event = 0; event < (int) scenario_cards (scenario)->events->len; event++)
    if (event_at (scenario, event)->hex == old_hex)
      event_at (scenario, event)->hex = hex;
}

static void
move_effect (ScriptEffect *effect, const MapShift *move)
{
  effect->hex = move_hex (move, effect->hex);
  effect->next_hex = move_hex (move, effect->next_hex);
  if (effect->kind == SCRIPT_CUT && (effect->hex == HEX_NONE || effect->next_hex == HEX_NONE))
    effect->hex = effect->next_hex = HEX_NONE;
}

void
events_follow_map (Scenario *scenario, const MapShift *move)
{
  for (int index = 0; index < (int) scenario_cards (scenario)->events->len; index++)
    {
      ScriptedEvent *event = event_at (scenario, index);

      event->hex = move_hex (move, event->hex);
      for (guint i = 0; i < event->effects->len; i++)
        move_effect (&g_array_index (event->effects, ScriptEffect, i), move);
    }
}
