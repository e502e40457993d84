/* What each tool does as the pointer is pressed, dragged and released on the map. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/cells.h"
#include "editor/system.h"
#include "editor/toolbox-private.h"

HexId
toolbox_hex_at (HfToolbox *self, Cell cell)
{
  return grid_hex (&hf_toolbox_get_scenario (self)->grid, cell);
}

static void
touch_pick (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  if (toolbox_hex_at (self, to) != HEX_NONE)
    hf_toolbox_select (self, SUBJECT_TERRAIN,
                       hf_toolbox_get_scenario (self)->terrain[toolbox_hex_at (self, to)]);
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

  g_autoptr (Scenario) edited = hf_document_begin (self->document);
  if (self->settings.tool == TOOL_BRUSH)
    edit_paint (edited, to, self->settings.radius, type);
  else if (!self->stroke.moved && toolbox_hex_at (self, to) != HEX_NONE)
    edit_fill (edited, toolbox_hex_at (self, to), type);
  /* Much of a stroke paints nothing new, which the document could tell only from the XML. */
  if (memcmp (edited->terrain, hf_toolbox_get_scenario (self)->terrain,
              grid_size (&edited->grid)) != 0)
    hf_document_commit (self->document, g_steal_pointer (&edited), _ ("Paint Terrain"), STROKE);
}

void
toolbox_hold (HfToolbox *self, Subject subject, int index)
{
  self->stroke.held = index;
  self->stroke.start = scenario_ref (hf_toolbox_get_scenario (self));
  hf_toolbox_select (self, subject, index);
}

Scenario *
toolbox_begin_move (HfToolbox *self)
{
  const Stroke *stroke = &self->stroke;

  return stroke->active && stroke->start != NULL && stroke->held >= 0
             ? scenario_copy (stroke->start)
             : NULL;
}

static void
touch_hex (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  HexId hex = toolbox_hex_at (self, to);

  if (self->stroke.erases && self->settings.tool == TOOL_PLACE && hex != HEX_NONE)
    toolbox_remove (self, SUBJECT_HEX, hex, STROKE);
  hf_toolbox_select (self, SUBJECT_HEX, self->stroke.erases ? NOTHING_SELECTED : hex);
}

static void
touch (HfToolbox *self, Cell to)
{
  static const Touch common[N_TOOLS] = {
    [TOOL_BRUSH] = touch_terrain, [TOOL_FILL] = touch_terrain, [TOOL_PICK] = touch_pick,
    [TOOL_PLACE] = touch_hex,     [TOOL_SIGHT] = touch_hex,
  };
  Tool tool = self->settings.tool;
  Touch act = common[tool] != NULL ? common[tool] : toolbox_system (self)->touches[tool];
  Cell from = self->stroke.cell;

  self->stroke.cell = to;
  if (act != NULL)
    act (self, from, to);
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

  cell = cell_nearest (&hf_toolbox_get_scenario (self)->grid, cell, stroke->cell);
  while (stroke->active && !cell_equal (stroke->cell, cell))
    {
      stroke->moved = TRUE;
      touch (self, stroke->held >= 0
                       ? cell
                       : cell_toward (&hf_toolbox_get_scenario (self)->grid, stroke->cell, cell));
    }
}

void
hf_toolbox_release (HfToolbox *self)
{
  if (!self->stroke.active)
    return;
  if (!self->stroke.moved && toolbox_hex_at (self, self->stroke.cell) != HEX_NONE)
    toolbox_system (self)->click (self, toolbox_hex_at (self, self->stroke.cell));
  toolbox_end_stroke (self);
  if (self->settings.tool == TOOL_PICK)
    hf_toolbox_set_tool (self, self->painter);
}
