/* The tools: they turn strokes on the map and changes in forms into a document's commands, and keep
 * what is selected. For the main thread.
 *
 * Properties: "tool" (a ToolInfo's name), "radius" of the brush, "erasing", and the "side" and
 * "preset" of new units and areas, and "select-by" and "take" for the Select tool.
 * Signal "changed": the document, the selection or a property did.
 * Signal "refused" (const char *reason): an edit could not be made.
 * Signal "lost" (const char *losses): the eraser took more than what it touched. */
#pragma once

#include "editor/clip.h"
#include "editor/document.h"
#include "editor/edit.h"
#include "editor/fields.h"
#include "editor/tools.h"

#define MAX_BRUSH_RADIUS 3
#define NOTHING_SELECTED (-1)

typedef enum
{
  SELECT_BY_RECTANGLE,
  SELECT_BY_BRUSH,
  SELECT_BY_TERRAIN,
} SelectBy;

typedef struct
{
  Tool tool;
  int radius;
  gboolean erasing;
  SideId side;   /* SIDE_NONE for neutrals */
  int preset;    /* among the kinds of unit that the system offers */
  int select_by; /* a SelectBy */
  int take;      /* a Take */
} ToolSettings;

#define HF_TYPE_TOOLBOX (hf_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (HfToolbox, hf_toolbox, HF, TOOLBOX, GObject)

HfToolbox *hf_toolbox_new (HfDocument *document);
HfDocument *hf_toolbox_get_document (HfToolbox *self);
const Scenario *hf_toolbox_get_scenario (HfToolbox *self);
const ToolSettings *hf_toolbox_get_settings (HfToolbox *self);
/* Of the tool in hand. */
const ToolInfo *hf_toolbox_get_tool_info (HfToolbox *self);
/* 0 for a tool that has no brush. */
int hf_toolbox_get_brush_radius (HfToolbox *self);
/* The least that "side" may be: SIDE_NONE if the rules have neutrals, and otherwise 0. */
SideId hf_toolbox_get_lowest_side (HfToolbox *self);
/* Whether the tool in hand is the one that places units. */
gboolean hf_toolbox_places_units (HfToolbox *self);
/* Whether a click now means a hexside. */
gboolean hf_toolbox_picks_hexside (HfToolbox *self);
/* Does nothing for a tool that the scenario's rules do not have. */
void hf_toolbox_set_tool (HfToolbox *self, Tool tool);

/* An index that exists in the scenario, or NOTHING_SELECTED. A terrain type is always selected. */
int hf_toolbox_get_selected (HfToolbox *self, Subject subject);
void hf_toolbox_select (HfToolbox *self, Subject subject, int index);

/* A stroke is one undo step. Its cells may lie off the map, and gaps between them are filled.
 * @erase reverses the "erasing" property for this stroke. */
void hf_toolbox_press (HfToolbox *self, Cell cell, gboolean erase);
/* The same, for a stroke that adds to the hexes that are selected. */
void hf_toolbox_press_to_add (HfToolbox *self, Cell cell, gboolean erase);
void hf_toolbox_drag (HfToolbox *self, Cell cell);
/* Brings the stroke to the side of @cell that faces @direction. */
void hf_toolbox_drag_to_hexside (HfToolbox *self, Cell cell, Direction direction);
void hf_toolbox_release (HfToolbox *self);

/* Adds and selects one, such as a terrain type or a unit in reserve, if the rules have any. */
void hf_toolbox_add (HfToolbox *self, Subject subject);
void hf_toolbox_duplicate_unit (HfToolbox *self);
gboolean hf_toolbox_can_remove (HfToolbox *self, Subject subject);
/* A translated sentence for each other thing that removing it would take or change. The caller
 * frees it. */
GStrv hf_toolbox_removal_losses (HfToolbox *self, Subject subject);
/* Removes the one that is selected; for a hex, its name. */
void hf_toolbox_remove (HfToolbox *self, Subject subject);
/* Why the map cannot have that size, or NULL. The caller frees it. */
char *hf_toolbox_refuse_resize (HfToolbox *self, Margins margins);
/* A translated sentence for each thing that would be lost. The caller frees it. */
GStrv hf_toolbox_resize_losses (HfToolbox *self, Margins margins);
void hf_toolbox_resize (HfToolbox *self, Margins margins);

/* Changes in a row to one field are one undo step, named @title. */
void
hf_toolbox_set_field (HfToolbox *self, const Field *field, int index, int value, const char *title);
void hf_toolbox_set_text (HfToolbox *self,
                          const Field *field,
                          int index,
                          const char *text,
                          const char *title);
