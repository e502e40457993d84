/* What the toolbox shares with its strokes and commands. */
#pragma once

#include "editor/toolbox.h"

/* The gesture of the commands that one stroke makes. */
#define STROKE "stroke"

typedef struct
{
  gboolean active;
  gboolean erases;
  gboolean adds;
  gboolean moved;
  gboolean reselects; /* it began on the selected unit, so a click takes the next in the stack */
  int held;           /* the index of what is being dragged */
  Cell cell;
  Scenario *start; /* as it was at the press, for a tool that needs that */
} Stroke;

/* What the Select tool has. */
typedef struct
{
  Grid grid;
  guint8 *hexes; /* a flag for each, or NULL if there are none */
  guint8 *kept;  /* the same from before the stroke, for a rectangle to add to */
  Cell anchor;
  gboolean moving;

  /* While it floats. A clip of another scenario than the one under it was pasted. */
  Clip *clip;
  Transfer transfer;
  Scenario *under;
  Scenario *result; /* that the document has, for as long as nothing else changes it */
  GStrv losses;
} Selection;

struct _HfToolbox
{
  GObject parent_instance;
  HfDocument *document;
  RulesKind rules; /* that the settings and the selection are for */
  ToolSettings settings;
  Tool painter; /* the brush or the fill, to go back to after picking */
  int selected[MAX_SUBJECTS];
  Stroke stroke;
  Selection selection;
};

void selection_clear (Selection *selection);
/* Lets go of the selected hexes, if the tool or the scenario has changed under them. */
void toolbox_settle_hexes (HfToolbox *self);
void toolbox_touch_selection (HfToolbox *self, Cell from, Cell to);
void toolbox_release_selection (HfToolbox *self);

void toolbox_end_stroke (HfToolbox *self);
HexId toolbox_hex_at (HfToolbox *self, Cell cell);
/* A Touch that selects the hex. */
void toolbox_touch_hex (HfToolbox *self, Cell from, Cell to);
/* Takes a unit in hand for the rest of the stroke, and selects it. */
void toolbox_hold (HfToolbox *self, Subject subject, int index);
/* A copy of the scenario as it was when the unit was taken in hand, or NULL if none is. Each move
 * starts again from there, so that what the unit passes over on the way leaves no mark on it. */
Scenario *toolbox_begin_move (HfToolbox *self);
/* Commits @edited and selects what was added to it, or refuses if @index is -1. Returns @index. */
int toolbox_commit_added (HfToolbox *self,
                          Scenario *edited,
                          Subject subject,
                          int index,
                          const char *gesture);
/* Takes up @tool, and selects one of what it works on. */
void toolbox_go_to (HfToolbox *toolbox, Tool tool, int index);
void toolbox_remove (HfToolbox *self, Subject subject, int index, const char *gesture);
/* Emits the signal "lost" for @losses, if there are any. */
void toolbox_tell_losses (HfToolbox *self, GStrv losses);
/* toolbox_remove() as part of a stroke, with the signal "lost" if more went with it. */
void toolbox_erase (HfToolbox *self, Subject subject, int index);
