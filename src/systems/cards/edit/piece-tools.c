/* The commands that add things to a battle, and the tools for units, areas, formations and
 * objectives. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"
#include "editor/toolbox-private.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/edit/system-parts.h"
#include "systems/cards/edit/unit-templates.h"

/* Commands */

/* Numbers the new unit, so that two of a kind can be told apart in the log. */
static void
number_unit (const CardScenario *cards, CardUnit *unit)
{
  g_autofree char *name = unit->name;
  g_autofree char *label = unit->label;
  int number = 1;

  for (UnitId other = 0; other < (int) cards->units->len; other++)
    {
      const CardUnit *data = card_scenario_unit (cards, other);

      if (data->side == unit->side && g_str_has_prefix (data->label, label))
        number = MAX (
            number, (int) MIN (g_ascii_strtoull (data->label + strlen (label), NULL, 10), 998) + 1);
    }
  unit->name = text_numbered (name, number);
  unit->label = text_numbered (label, number);
}

static UnitId
add_unit (HfToolbox *self, HexId hex, const char *gesture)
{
  Scenario *edited = hf_document_begin (self->document);

  if (self->settings.preset < N_UNIT_PRESETS)
    preset_suit_classes (edited, &unit_presets[self->settings.preset]);

  CardUnit unit = unit_of_kind (edited, self->settings.preset, self->settings.side);

  if (unit.kind == UNIT_GROUND)
    number_unit (scenario_cards (edited), &unit);

  UnitId added = edit_add_unit (edited, unit);
  if (added != UNIT_NONE && hex != HEX_NONE)
    edit_place_unit (edited, added, hex);
  return toolbox_commit_added (self, edited, SUBJECT_UNIT, added, gesture);
}

void
hf_toolbox_add_units (HfToolbox *self, int count)
{
  hf_document_end_gesture (self->document);
  while (count > 0 && add_unit (self, HEX_NONE, "units") != UNIT_NONE)
    count--;
  hf_document_end_gesture (self->document);
}

void
add_to_battle (HfToolbox *self, Subject subject)
{
  static int (*const adders[MAX_SUBJECTS]) (Scenario * scenario) = {
    [SUBJECT_TERRAIN] = edit_add_terrain, [SUBJECT_DOMAIN] = edit_add_domain,
    [SUBJECT_CLASS] = edit_add_class,     [SUBJECT_FORMATION] = edit_add_formation,
    [SUBJECT_EVENT] = edit_add_event,
  };

  if (subject == SUBJECT_UNIT)
    add_unit (self, HEX_NONE, NULL);
  if (adders[subject] == NULL && subject != SUBJECT_EDGE_TYPE)
    return;

  Scenario *edited = hf_document_begin (self->document);
  int index = subject == SUBJECT_EDGE_TYPE
                  ? edit_add_edge_type (edited, hf_toolbox_get_selected (self, SUBJECT_EDGE_LOOK))
                  : adders[subject](edited);
  toolbox_commit_added (self, edited, subject, index, NULL);
}

void
hf_toolbox_add_area (HfToolbox *self, AreaKind kind)
{
  Scenario *edited = hf_document_begin (self->document);

  toolbox_commit_added (self, edited, SUBJECT_AREA,
                        edit_add_area (edited, kind, self->settings.side), NULL);
}

/* Strokes */

void
touch_area (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  int area = hf_toolbox_get_selected (self, SUBJECT_AREA);

  if (area == NOTHING_SELECTED)
    {
      if (!self->stroke.moved)
        g_signal_emit_by_name (self, "refused",
                               _ ("Add or select an area first, then paint its hexes."));
      return;
    }

  Scenario *edited = hf_document_begin (self->document);
  edit_paint_area (edited, area, to, self->settings.radius, !self->stroke.erases);
  hf_document_commit (self->document, edited, _ ("Paint Area"), STROKE);
}

/* The next unit down the stack in @hex from @above, going round to the top; or UNIT_NONE. */
static UnitId
unit_below (const CardScenario *cards, HexId hex, UnitId above)
{
  int count = card_scenario_n_ground (cards);

  for (int i = 1; i <= count && hex != HEX_NONE; i++)
    {
      UnitId unit = (above + count - i) % count;

      if (card_scenario_unit (cards, unit)->start == START_AT_HEX &&
          card_scenario_unit (cards, unit)->hex == hex)
        return unit;
    }
  return UNIT_NONE;
}

static void
press_units (HfToolbox *self, HexId hex)
{
  const CardScenario *cards = scenario_cards (hf_toolbox_get_scenario (self));
  UnitId selected = hf_toolbox_get_selected (self, SUBJECT_UNIT);
  UnitId top = unit_below (cards, hex, 0);

  self->stroke.reselects = top != UNIT_NONE && selected != NOTHING_SELECTED &&
                           card_scenario_unit (cards, selected)->hex == hex;
  if (self->stroke.reselects)
    top = selected;
  if (self->stroke.erases)
    {
      if (top != UNIT_NONE)
        toolbox_erase (self, SUBJECT_UNIT, top);
    }
  else if (top == UNIT_NONE && hex != HEX_NONE)
    toolbox_hold (self, SUBJECT_UNIT, add_unit (self, hex, STROKE));
  else
    toolbox_hold (self, SUBJECT_UNIT, top);
}

void
touch_unit (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  HexId hex = toolbox_hex_at (self, to);

  if (!self->stroke.moved)
    {
      press_units (self, hex);
      return;
    }

  Scenario *edited = hex != HEX_NONE ? toolbox_begin_move (self) : NULL;
  if (edited == NULL)
    return;
  edit_place_unit (edited, self->stroke.held, hex);
  hf_document_commit (self->document, edited, _ ("Place Unit"), STROKE);
}

void
touch_formation (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  int formation = hf_toolbox_get_selected (self, SUBJECT_FORMATION);
  HexId hex = toolbox_hex_at (self, to);

  if (formation == NOTHING_SELECTED && !self->stroke.moved)
    g_signal_emit_by_name (self, "refused",
                           _ ("Add or select a formation first, then click its units."));
  if (formation == NOTHING_SELECTED || hex == HEX_NONE)
    return;

  Scenario *edited = hf_document_begin (self->document);

  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (edited)); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (edited), id);

      if (unit->hex != hex)
        continue;
      if (self->stroke.erases && unit->formation == formation)
        edit_enlist_unit (edited, id, FORMATION_NONE);
      else if (!self->stroke.erases && formation_side (edited, formation) != 1 - unit->side)
        edit_enlist_unit (edited, id, formation);
    }
  hf_document_commit (self->document, edited, _ ("Change Formation"), STROKE);
}

static void
move_objective (HfToolbox *self, HexId hex)
{
  Scenario *edited = hf_document_begin (self->document);

  edit_move_objective (edited, self->stroke.held, hex);
  hf_document_commit (self->document, edited, _ ("Place Objective"), STROKE);
}

void
touch_objective (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  const Scenario *scenario = hf_toolbox_get_scenario (self);
  Stroke *stroke = &self->stroke;
  HexId hex = toolbox_hex_at (self, to);
  int there = objective_index (scenario, hex);

  if (hex == HEX_NONE)
    return;
  if (stroke->erases)
    {
      if (there >= 0)
        toolbox_erase (self, SUBJECT_OBJECTIVE, there);
    }
  else if (!stroke->moved)
    {
      Scenario *edited = hf_document_begin (self->document);
      stroke->held = toolbox_commit_added (self, edited, SUBJECT_OBJECTIVE,
                                           edit_add_objective (edited, hex), STROKE);
    }
  else if (there < 0 && stroke->held >= 0 &&
           stroke->held < (int) scenario_cards (scenario)->objectives->len)
    move_objective (self, hex);
}

/* A cell that no drag comes to. */
#define IN_A_WING ((Cell){ G_MININT16, G_MININT16 })

void
hf_toolbox_press_unit (HfToolbox *self, UnitId unit)
{
  hf_toolbox_set_tool (self, TOOL_UNIT);
  toolbox_end_stroke (self);
  self->stroke = (Stroke){ .active = TRUE, .cell = IN_A_WING };
  toolbox_hold (self, SUBJECT_UNIT, unit);
}

void
hf_toolbox_drag_to_wing (HfToolbox *self, SideId side)
{
  Scenario *edited = self->settings.tool == TOOL_UNIT ? toolbox_begin_move (self) : NULL;

  if (edited == NULL)
    return;

  const CardUnit *unit = card_scenario_unit (scenario_cards (edited), self->stroke.held);
  if (unit->start == START_AT_HEX || unit->side != side)
    edit_reserve_unit (edited, self->stroke.held, side);
  self->stroke.moved = TRUE;
  self->stroke.cell = IN_A_WING;
  hf_document_commit (self->document, edited, _ ("Place Unit"), STROKE);
}

void
click_battle (HfToolbox *self, HexId hex)
{
  if (self->settings.tool == TOOL_ROAD)
    click_road (self, hex);
  else if (self->stroke.reselects && !self->stroke.erases)
    hf_toolbox_select (
        self, SUBJECT_UNIT,
        unit_below (scenario_cards (hf_toolbox_get_scenario (self)), hex, self->stroke.held));
}
