/* Strokes: the pointer pressed, dragged and released on the map. */
#include "editor/cells.h"
#include "editor/system.h"
#include "editor/toolbox-private.h"

HexId
toolbox_hex_at (HfToolbox *self, Cell cell)
{
  return grid_hex (&hf_toolbox_get_scenario (self)->grid, cell);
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
touch (HfToolbox *self, Cell to)
{
  Touch act = hf_toolbox_get_tool_info (self)->touch;
  Cell from = self->stroke.cell;

  self->stroke.cell = to;
  if (act != NULL)
    act (self, from, to);
}

static void
press (HfToolbox *self, Cell cell, gboolean erase, gboolean adds)
{
  toolbox_end_stroke (self);
  self->stroke = (Stroke){ .active = TRUE,
                           .erases = erase != self->settings.erasing,
                           .adds = adds,
                           .held = -1,
                           .cell = cell };
  touch (self, cell);
}

void
hf_toolbox_press (HfToolbox *self, Cell cell, gboolean erase)
{
  press (self, cell, erase, FALSE);
}

void
hf_toolbox_press_to_add (HfToolbox *self, Cell cell, gboolean erase)
{
  press (self, cell, erase, TRUE);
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
hf_toolbox_drag_to_hexside (HfToolbox *self, Cell cell, Direction direction)
{
  if (!self->stroke.active)
    return;
  self->stroke.moved = TRUE;
  self->stroke.cell = cell;
  touch (self, grid_step (&hf_toolbox_get_scenario (self)->grid, cell, direction));
}

void
hf_toolbox_release (HfToolbox *self)
{
  if (!self->stroke.active)
    return;
  if (self->settings.tool == TOOL_SELECT)
    toolbox_release_selection (self);
  else if (!self->stroke.moved && toolbox_hex_at (self, self->stroke.cell) != HEX_NONE)
    toolbox_system (self)->click (self, toolbox_hex_at (self, self->stroke.cell));
  toolbox_end_stroke (self);
  if (self->settings.tool == TOOL_PICK)
    hf_toolbox_set_tool (self, self->painter);
}
