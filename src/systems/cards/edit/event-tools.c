/* The commands and strokes that build events. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/cells.h"
#include "editor/names.h"
#include "editor/toolbox-private.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/system-parts.h"

/* The selected effect is one of the selected event's, if that has any. */
void
settle_event_selection (HfToolbox *self)
{
  int event = hf_toolbox_get_selected (self, SUBJECT_EVENT);
  int count = event >= 0 ? (int) event_at (hf_toolbox_get_scenario (self), event)->effects->len : 0;
  int first = event * SCRIPT_MAX_EFFECTS;
  int *effect = &self->selected[SUBJECT_EFFECT];

  if (count == 0)
    *effect = NOTHING_SELECTED;
  else if (*effect < first || *effect >= first + SCRIPT_MAX_EFFECTS)
    *effect = first;
  else
    *effect = MIN (*effect, first + count - 1);
}

void
hf_toolbox_add_effect (HfToolbox *self, ScriptEffectKind kind)
{
  int event = hf_toolbox_get_selected (self, SUBJECT_EVENT);

  if (event == NOTHING_SELECTED)
    return;

  Scenario *edited = hf_document_begin (self->document);
  toolbox_commit_added (self, edited, SUBJECT_EFFECT, edit_add_effect (edited, event, kind), NULL);
}

void
hf_toolbox_add_trigger_area (HfToolbox *self)
{
  int index = hf_toolbox_get_selected (self, SUBJECT_EVENT);

  if (index == NOTHING_SELECTED ||
      event_at (hf_toolbox_get_scenario (self), index)->when != WHEN_ENTERS)
    return;

  Scenario *edited = hf_document_begin (self->document);
  ScriptedEvent *event = event_at (edited, index);
  int area = edit_add_area (edited, AREA_TRIGGER, event->side);

  if (area != AREA_NONE)
    {
      edit_rename_area (edited, area, event->id);
      text_replace (&event->subject, card_scenario_area (scenario_cards (edited), area)->id);
      hf_toolbox_set_tool (self, TOOL_AREA);
    }
  toolbox_commit_added (self, edited, SUBJECT_AREA, area, NULL);
}

static gboolean
swap_elements (GArray *array, int a, int b)
{
  gsize size = g_array_get_element_size (array);

  if (b < 0 || b >= (int) array->len)
    return FALSE;

  g_autofree char *held = g_memdup2 (array->data + a * size, size);

  memcpy (array->data + a * size, array->data + b * size, size);
  memcpy (array->data + b * size, held, size);
  return TRUE;
}

void
hf_toolbox_reorder (HfToolbox *self, Subject subject, int step)
{
  int index = hf_toolbox_get_selected (self, subject);

  if (index == NOTHING_SELECTED)
    return;

  g_autoptr (Scenario) edited = hf_document_begin (self->document);
  gboolean is_event = subject == SUBJECT_EVENT;
  GArray *array = is_event ? scenario_cards (edited)->events
                           : event_at (edited, index / SCRIPT_MAX_EFFECTS)->effects;
  int place = is_event ? index : index % SCRIPT_MAX_EFFECTS;

  if (!swap_elements (array, place, place + step))
    return;
  hf_document_commit (self->document, g_steal_pointer (&edited),
                      step < 0 ? _ ("Move Up") : _ ("Move Down"), NULL);
  hf_toolbox_select (self, subject, index + step);
}

static const ScriptEffect *
selected_effect (HfToolbox *self)
{
  return effect_at (hf_toolbox_get_scenario (self), hf_toolbox_get_selected (self, SUBJECT_EFFECT));
}

gboolean
event_picks_hexside (HfToolbox *self)
{
  return selected_effect (self) != NULL && selected_effect (self)->kind == SCRIPT_CUT;
}

static void
list_units_at (Scenario *scenario, int effect, HexId hex, gboolean listed)
{
  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (scenario)); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (unit->hex == hex && effect_suits_unit (effect_at (scenario, effect), unit))
        edit_list_unit (scenario, effect, id, listed);
    }
}

void
touch_event (HfToolbox *self, Cell from, Cell to)
{
  int index = hf_toolbox_get_selected (self, SUBJECT_EFFECT);
  gboolean erases = self->stroke.erases;
  HexId hex = toolbox_hex_at (self, to);

  if (index == NOTHING_SELECTED || hex == HEX_NONE)
    return;

  g_autoptr (Scenario) edited = hf_document_begin (self->document);
  ScriptEffect *effect = effect_at (edited, index);

  if (effect->kind == SCRIPT_MESSAGE)
    effect->hex = erases ? HEX_NONE : hex;
  else if (effect->kind != SCRIPT_CUT)
    list_units_at (edited, index, hex, !erases);
  else if (erases)
    edit_aim_cut (edited, index, HEX_NONE, HEX_NONE);
  else if (cell_equal (from, to))
    return;
  else if (!edit_aim_cut (edited, index, toolbox_hex_at (self, from), hex))
    {
      g_signal_emit_by_name (self, "refused", _ ("No road crosses that hexside."));
      return;
    }
  hf_document_commit (self->document, g_steal_pointer (&edited), _ ("Change Effect"), STROKE);
}
