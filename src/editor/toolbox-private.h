/* What toolbox.c, strokes.c and commands.c share. */
#pragma once

#include "editor/toolbox.h"

typedef struct
{
  gboolean active;
  gboolean erases;
  gboolean moved;
  gboolean reselects; /* it began on the selected unit, so a click takes the next in the stack */
  int held;           /* the unit or objective being dragged */
  Cell cell;
  Scenario *start; /* as it was at the press, while a unit is held */
} Stroke;

struct _HfToolbox
{
  GObject parent_instance;
  HfDocument *document;
  ToolSettings settings;
  Tool painter; /* the brush or the fill, to go back to after picking */
  int selected[N_SUBJECTS];
  Stroke stroke;
};

void toolbox_end_stroke (HfToolbox *self);
/* Commits @edited and selects what was added to it, or refuses if @index is -1. Returns @index. */
int toolbox_commit_added (HfToolbox *self,
                          Scenario *edited,
                          Subject subject,
                          int index,
                          const char *gesture);
/* Adds a unit of the chosen side and preset at @hex, or in reserve for HEX_NONE. */
UnitId toolbox_add_unit (HfToolbox *self, HexId hex, const char *gesture);
void toolbox_remove (HfToolbox *self, Subject subject, int index, const char *gesture);
