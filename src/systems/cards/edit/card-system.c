/* The editor under the card rules: its own tools and commands, and where its problems lead. */
#include "config.h"

#include "systems/cards/edit/card-system.h"

#include <glib/gi18n-lib.h>

#include "editor/field-tables.h"
#include "editor/system.h"
#include "editor/toolbox-private.h"
#include "systems/cards/edit/battle-losses.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/presets.h"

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
  unit->name = g_strdup_printf ("%s %d", name, number);
  unit->label = g_strdup_printf ("%s %d", label, number);
}

static UnitId
add_unit (HfToolbox *self, HexId hex, const char *gesture)
{
  Scenario *edited = hf_document_begin (self->document);
  CardUnit unit = preset_unit (&unit_presets[self->settings.preset], self->settings.side);

  if (unit.kind == UNIT_GROUND)
    number_unit (scenario_cards (edited), &unit);

  UnitId added = edit_add_unit (edited, unit);
  if (added != UNIT_NONE && hex != HEX_NONE)
    edit_place_unit (edited, added, hex);
  return toolbox_commit_added (self, edited, SUBJECT_UNIT, added, gesture);
}

static void
add (HfToolbox *self, Subject subject)
{
  if (subject == SUBJECT_UNIT)
    add_unit (self, HEX_NONE, NULL);
  if (subject != SUBJECT_TERRAIN && subject != SUBJECT_DOMAIN)
    return;

  Scenario *edited = hf_document_begin (self->document);
  int index = subject == SUBJECT_TERRAIN ? edit_add_terrain (edited) : edit_add_domain (edited);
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

static void
touch_road (HfToolbox *self, Cell from, Cell to)
{
  Scenario *edited = hf_document_begin (self->document);

  if (self->stroke.erases)
    edit_cut_road (edited, from, to);
  else
    edit_join_road (edited, from, to);
  hf_document_commit (self->document, edited,
                      self->stroke.erases ? _ ("Erase Road") : _ ("Draw Road"), STROKE);
}

static void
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
        toolbox_remove (self, SUBJECT_UNIT, top, STROKE);
    }
  else if (top == UNIT_NONE && hex != HEX_NONE)
    toolbox_hold (self, SUBJECT_UNIT, add_unit (self, hex, STROKE));
  else
    toolbox_hold (self, SUBJECT_UNIT, top);
}

static void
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

static void
move_objective (HfToolbox *self, HexId hex)
{
  Scenario *edited = hf_document_begin (self->document);
  Objective *objective =
      &g_array_index (scenario_cards (edited)->objectives, Objective, self->stroke.held);

  if (scenario_cards (edited)->victory.exit_needs == objective->hex)
    scenario_cards (edited)->victory.exit_needs = hex;
  objective->hex = hex;
  hf_document_commit (self->document, edited, _ ("Place Objective"), STROKE);
}

static void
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

static void
click (HfToolbox *self, HexId hex)
{
  if (self->settings.tool == TOOL_ROAD && self->stroke.erases)
    {
      Scenario *edited = hf_document_begin (self->document);

      edit_clear_roads (edited, hex);
      hf_document_commit (self->document, edited, _ ("Erase Road"), NULL);
    }
  else if (self->stroke.reselects && !self->stroke.erases)
    hf_toolbox_select (
        self, SUBJECT_UNIT,
        unit_below (scenario_cards (hf_toolbox_get_scenario (self)), hex, self->stroke.held));
}

/* Problems */

enum
{
  LINE_VICTORY = 1,
  LINE_ROAD,
  LINE_FIRST_SIDE,
  LINE_FIRST_AREA = LINE_FIRST_SIDE + MAX_SIDES,
};

static void
mark_lines (Scenario *copy)
{
  scenario_cards (copy)->victory.line = LINE_VICTORY;
  for (guint i = 0; i < copy->roads->len; i++)
    g_array_index (copy->roads, Road, i).line = LINE_ROAD;
  for (int side = 0; side < (int) copy->sides->len; side++)
    g_array_index (copy->sides, Side, side).line = LINE_FIRST_SIDE + side;
  for (int area = 0; area < (int) scenario_cards (copy)->areas->len; area++)
    g_array_index (scenario_cards (copy)->areas, Area, area).line = LINE_FIRST_AREA + area;
  for (guint i = 0; i < scenario_cards (copy)->objectives->len; i++)
    g_array_index (scenario_cards (copy)->objectives, Objective, i).line = LINE_VICTORY;
}

static void
go_to (HfToolbox *toolbox, const Problem *problem)
{
  if (problem->unit != UNIT_NONE)
    {
      const CardUnit *unit =
          card_scenario_unit (scenario_cards (hf_toolbox_get_scenario (toolbox)), problem->unit);

      /* A unit with nowhere to start needs an area, or needs its area painted. */
      toolbox_go_to (toolbox, TOOL_UNIT, problem->unit);
      g_object_set (toolbox, "side", unit->side, NULL);
      if (problem->severity == SEVERITY_ERROR && unit->start != START_AT_HEX)
        toolbox_go_to (toolbox, TOOL_AREA, unit->area);
    }
  else if (problem->line >= LINE_FIRST_AREA)
    toolbox_go_to (toolbox, TOOL_AREA, problem->line - LINE_FIRST_AREA);
  else if (problem->line >= LINE_FIRST_SIDE)
    {
      g_object_set (toolbox, "side", problem->line - LINE_FIRST_SIDE, NULL);
      toolbox_go_to (toolbox, TOOL_UNIT, NOTHING_SELECTED);
    }
  else if (problem->line == LINE_ROAD)
    hf_toolbox_set_tool (toolbox, TOOL_BRUSH);
  else if (problem->line == LINE_VICTORY)
    toolbox_go_to (toolbox, TOOL_OBJECTIVE,
                   objective_index (hf_toolbox_get_scenario (toolbox), problem->hex));
  else
    hf_toolbox_set_tool (toolbox, TOOL_SCENARIO);
}

/* The system */

static void
start (HfToolbox *self)
{
  /* Painting open ground on a blank map would seem to do nothing. */
  self->selected[SUBJECT_TERRAIN] = LOOK_WOODS;
  self->selected[SUBJECT_AREA] = 0;
}

static int
count (const Scenario *scenario, Subject subject)
{
  if (subject == SUBJECT_SENSE)
    return card_scenario_n_ground (scenario_cards (scenario)) * MAX_DOMAINS;
  return subject == SUBJECT_TURN ? scenario_cards (scenario)->turns : 0;
}

static int
count_presets (const Scenario *scenario G_GNUC_UNUSED)
{
  return N_UNIT_PRESETS;
}

static char *
refuse_resize (const Grid *grid, Margins margins)
{
  return margins_fit (grid, margins)
             ? NULL
             : g_strdup_printf (_ ("A map has from 1 to %d columns and rows."), CARD_MAX_MAP);
}

static GArray *
array (const Scenario *scenario, Subject subject)
{
  const CardScenario *cards = scenario_cards (scenario);
  GArray *const arrays[MAX_SUBJECTS] = {
    [SUBJECT_UNIT] = cards->units,
    [SUBJECT_AREA] = cards->areas,
    [SUBJECT_OBJECTIVE] = cards->objectives,
  };

  return arrays[subject];
}

static void
translate (Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  for (guint i = 0; i < cards->units->len; i++)
    {
      text_translate (scenario, &g_array_index (cards->units, CardUnit, i).name);
      text_translate (scenario, &g_array_index (cards->units, CardUnit, i).label);
    }
  for (guint i = 0; i < cards->turn_names->len; i++)
    text_translate (scenario, (char **) &cards->turn_names->pdata[i]);
}

static const SubjectInfo subjects[MAX_SUBJECTS] = {
  [SUBJECT_UNIT] = { .word = "unit",
                     .add = N_ ("Add Unit"),
                     .remove = N_ ("Delete Unit"),
                     .full = N_ ("This scenario has as many units of that kind as it can hold."),
                     .removal_unselects = TRUE },
  [SUBJECT_AREA] = { .word = "area",
                     .add = N_ ("Add Area"),
                     .remove = N_ ("Delete Area"),
                     .full = N_ ("This scenario has as many areas as it can hold."),
                     .question = N_ ("Delete This Area?") },
  [SUBJECT_OBJECTIVE] = { .word = "objective",
                          .add = N_ ("Add Objective"),
                          .remove = N_ ("Delete Objective"),
                          .full = N_ ("This scenario has as many objectives as it can hold."),
                          .question = N_ ("Delete This Objective?"),
                          .removal_unselects = TRUE },
  [SUBJECT_TURN] = { .word = "turn" },
  [SUBJECT_SENSE] = { .word = "sense" },
};

static const ToolInfo tools[MAX_TOOLS] = {
  [TOOL_ROAD] = { .name = "road",
                  .title = N_ ("Roads"),
                  .key = "r",
                  .hint = N_ ("Drag through hexes, or on past the edge. The right button erases."),
                  .touch = touch_road,
                  .has_eraser = TRUE,
                  .under_counters = TRUE,
                  .draws_lines = TRUE },
  [TOOL_UNIT] = { .name = "unit",
                  .title = N_ ("Units"),
                  .key = "u",
                  .hint = N_ (
                      "Click a hex to add a unit. Drag units between the map and the reserves."),
                  .subject = SUBJECT_UNIT,
                  .touch = touch_unit,
                  .has_eraser = TRUE,
                  .under_counters = TRUE },
  [TOOL_AREA] = { .name = "area",
                  .title = N_ ("Areas"),
                  .key = "a",
                  .hint = N_ ("Drag to paint the selected area. The right button erases."),
                  .subject = SUBJECT_AREA,
                  .touch = touch_area,
                  .has_radius = TRUE,
                  .has_eraser = TRUE },
  [TOOL_OBJECTIVE] = { .name = "objective",
                       .title = N_ ("Objectives"),
                       .key = "o",
                       .hint = N_ (
                           "Click to add an objective, or drag one. The right button removes it."),
                       .subject = SUBJECT_OBJECTIVE,
                       .touch = touch_objective,
                       .has_eraser = TRUE },
  [TOOL_SIGHT] = { .name = "sight",
                   .title = N_ ("Sight"),
                   .key = "s",
                   .hint =
                       N_ ("Point at a hex to look from it. Click to stay there and trace lines."),
                   .touch = toolbox_touch_hex,
                   .inspects = TRUE },
};

static const Field *const fields[] = { common_fields, battle_fields, map_fields, unit_fields,
                                       NULL };

const EditSystem card_edit_system = {
  .blank = preset_scenario,
  .start = start,
  .translate = translate,
  .fields = fields,
  .array = array,
  .count = count,
  .count_presets = count_presets,
  .tools = tools,
  .click = click,
  .subjects = subjects,
  .units = SUBJECT_UNIT,
  .add = add,
  .duplicate = edit_duplicate_unit,
  .removers = { [SUBJECT_TERRAIN] = edit_remove_terrain,
                [SUBJECT_UNIT] = edit_remove_unit,
                [SUBJECT_AREA] = edit_remove_area,
                [SUBJECT_OBJECTIVE] = edit_remove_objective,
                [SUBJECT_DOMAIN] = edit_remove_domain },
  .list_losses = list_battle_losses,
  .refuse_resize = refuse_resize,
  .resize = edit_resize,
  .resize_losses = resize_losses,
  .mark_lines = mark_lines,
  .go_to = go_to,
};
