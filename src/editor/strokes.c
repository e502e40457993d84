/* What each tool does as the pointer is pressed, dragged and released on the map. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/cells.h"
#include "editor/toolbox-private.h"

#define STROKE "stroke"

/* A tool acts on each cell that a stroke comes to. At the press, @from is that cell too. */
typedef void (*Touch) (HfToolbox *self, Cell from, Cell to);

static HexId
hex_at (HfToolbox *self, Cell cell)
{
  return grid_hex (&hf_toolbox_get_scenario (self)->grid, cell);
}

static void
touch_pick (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  if (hex_at (self, to) != HEX_NONE)
    hf_toolbox_select (self, SUBJECT_TERRAIN,
                       hf_toolbox_get_scenario (self)->terrain[hex_at (self, to)]);
}

static void
touch_terrain (HfToolbox *self, Cell from, Cell to)
{
  int type = hf_toolbox_get_selected (self, SUBJECT_TERRAIN);

  if (self->stroke.erases)
    {
      touch_pick (self, from, to);
      return;
    }

  Scenario *edited = hf_document_begin (self->document);
  if (self->settings.tool == TOOL_BRUSH)
    edit_paint (edited, to, self->settings.radius, type);
  else if (!self->stroke.moved && hex_at (self, to) != HEX_NONE)
    edit_fill (edited, hex_at (self, to), type);
  hf_document_commit (self->document, edited, _ ("Paint Terrain"), STROKE);
}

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
hold_unit (HfToolbox *self, UnitId unit)
{
  self->stroke.held = unit;
  self->stroke.start = scenario_ref (hf_toolbox_get_scenario (self));
  hf_toolbox_select (self, SUBJECT_UNIT, unit);
}

static void
press_units (HfToolbox *self, HexId hex)
{
  const CardScenario *cards = &hf_toolbox_get_scenario (self)->cards;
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
    hold_unit (self, toolbox_add_unit (self, hex, STROKE));
  else
    hold_unit (self, top);
}

/* Each move starts again from the press, so that passing over the map or the other wing on the way
 * does not cost a unit its area, side or turn of entry. */
static Scenario *
begin_move (HfToolbox *self)
{
  const Stroke *stroke = &self->stroke;

  return stroke->active && stroke->start != NULL && stroke->held != UNIT_NONE
             ? scenario_copy (stroke->start)
             : NULL;
}

static void
touch_unit (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  HexId hex = hex_at (self, to);

  if (!self->stroke.moved)
    {
      press_units (self, hex);
      return;
    }

  Scenario *edited = hex != HEX_NONE ? begin_move (self) : NULL;
  if (edited == NULL)
    return;
  edit_place_unit (edited, self->stroke.held, hex);
  hf_document_commit (self->document, edited, _ ("Place Unit"), STROKE);
}

static void
move_objective (HfToolbox *self, HexId hex)
{
  Scenario *edited = hf_document_begin (self->document);
  Objective *objective = &g_array_index (edited->cards.objectives, Objective, self->stroke.held);

  if (edited->cards.victory.exit_needs == objective->hex)
    edited->cards.victory.exit_needs = hex;
  objective->hex = hex;
  hf_document_commit (self->document, edited, _ ("Place Objective"), STROKE);
}

static void
touch_objective (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  const Scenario *scenario = hf_toolbox_get_scenario (self);
  Stroke *stroke = &self->stroke;
  HexId hex = hex_at (self, to);
  int there = objective_index (scenario, hex);

  if (hex == HEX_NONE)
    return;
  if (stroke->erases)
    {
      if (there >= 0)
        toolbox_remove (self, SUBJECT_OBJECTIVE, there, STROKE);
    }
  else if (!stroke->moved)
    {
      Scenario *edited = hf_document_begin (self->document);
      stroke->held = toolbox_commit_added (self, edited, SUBJECT_OBJECTIVE,
                                           edit_add_objective (edited, hex), STROKE);
    }
  else if (there < 0 && stroke->held >= 0 && stroke->held < (int) scenario->cards.objectives->len)
    move_objective (self, hex);
}

static void
touch_hex (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  HexId hex = hex_at (self, to);

  if (self->stroke.erases && self->settings.tool == TOOL_PLACE && hex != HEX_NONE)
    toolbox_remove (self, SUBJECT_HEX, hex, STROKE);
  hf_toolbox_select (self, SUBJECT_HEX, self->stroke.erases ? NOTHING_SELECTED : hex);
}

static void
touch (HfToolbox *self, Cell to)
{
  static const Touch touches[N_TOOLS] = {
    [TOOL_BRUSH] = touch_terrain,       [TOOL_FILL] = touch_terrain, [TOOL_PICK] = touch_pick,
    [TOOL_ROAD] = touch_road,           [TOOL_UNIT] = touch_unit,    [TOOL_AREA] = touch_area,
    [TOOL_OBJECTIVE] = touch_objective, [TOOL_PLACE] = touch_hex,    [TOOL_SIGHT] = touch_hex,
  };
  Cell from = self->stroke.cell;

  self->stroke.cell = to;
  if (touches[self->settings.tool] != NULL)
    touches[self->settings.tool](self, from, to);
}

void
hf_toolbox_press (HfToolbox *self, Cell cell, gboolean erase)
{
  toolbox_end_stroke (self);
  self->stroke = (Stroke){
    .active = TRUE, .erases = erase != self->settings.erasing, .held = -1, .cell = cell
  };
  touch (self, cell);
}

void
hf_toolbox_drag (HfToolbox *self, Cell cell)
{
  Stroke *stroke = &self->stroke;

  while (stroke->active && !cell_equal (stroke->cell, cell))
    {
      stroke->moved = TRUE;
      touch (self, stroke->held >= 0
                       ? cell
                       : cell_toward (&hf_toolbox_get_scenario (self)->grid, stroke->cell, cell));
    }
}

/* A cell that no drag comes to. */
#define IN_A_WING ((Cell){ G_MININT16, G_MININT16 })

void
hf_toolbox_press_unit (HfToolbox *self, UnitId unit)
{
  hf_toolbox_set_tool (self, TOOL_UNIT);
  toolbox_end_stroke (self);
  self->stroke = (Stroke){ .active = TRUE, .cell = IN_A_WING };
  hold_unit (self, unit);
}

void
hf_toolbox_drag_to_wing (HfToolbox *self, SideId side)
{
  Scenario *edited = begin_move (self);

  if (edited == NULL)
    return;

  const CardUnit *unit = card_scenario_unit (&edited->cards, self->stroke.held);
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
    hf_toolbox_select (self, SUBJECT_UNIT,
                       unit_below (&hf_toolbox_get_scenario (self)->cards, hex, self->stroke.held));
}

void
hf_toolbox_release (HfToolbox *self)
{
  if (!self->stroke.active)
    return;
  if (!self->stroke.moved && hex_at (self, self->stroke.cell) != HEX_NONE)
    click (self, hex_at (self, self->stroke.cell));
  toolbox_end_stroke (self);
  if (self->settings.tool == TOOL_PICK)
    hf_toolbox_set_tool (self, self->painter);
}
