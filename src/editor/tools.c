#include "config.h"

#include "editor/tools.h"

#include <glib/gi18n-lib.h>

#include "editor/system.h"
#include "editor/toolbox-private.h"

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
              grid_size (&edited->grid)) == 0)
    return;
  if (toolbox_system (self)->settle_terrain != NULL)
    toolbox_system (self)->settle_terrain (edited, hf_toolbox_get_scenario (self));
  hf_document_commit (self->document, g_steal_pointer (&edited), _ ("Paint Terrain"), STROKE);
}

void
toolbox_touch_hex (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  HexId hex = toolbox_hex_at (self, to);

  if (self->stroke.erases && self->settings.tool == TOOL_PLACE && hex != HEX_NONE)
    toolbox_remove (self, SUBJECT_HEX, hex, STROKE);
  hf_toolbox_select (self, SUBJECT_HEX, self->stroke.erases ? NOTHING_SELECTED : hex);
}

static const ToolInfo common[FIRST_OWN_TOOL] = {
  [TOOL_BRUSH] = { .name = "brush",
                   .title = N_ ("Terrain Brush"),
                   .key = "b",
                   .hint = N_ ("Drag to paint terrain. Right-click to pick it from the map."),
                   .subject = SUBJECT_TERRAIN,
                   .touch = touch_terrain,
                   .has_radius = TRUE,
                   .under_counters = TRUE },
  [TOOL_FILL] = { .name = "fill",
                  .title = N_ ("Fill"),
                  .key = "f",
                  .hint = N_ ("Click to fill a stretch of one terrain with another."),
                  .subject = SUBJECT_TERRAIN,
                  .touch = touch_terrain,
                  .under_counters = TRUE },
  [TOOL_PICK] = { .name = "pick",
                  .title = N_ ("Pick Terrain"),
                  .key = "i",
                  .hint = N_ ("Click a hex to paint with its terrain."),
                  .subject = SUBJECT_TERRAIN,
                  .touch = touch_pick,
                  .under_counters = TRUE },
  [TOOL_PLACE] = { .name = "place",
                   .title = N_ ("Place Names"),
                   .key = "n",
                   .hint = N_ ("Click a hex and type its name."),
                   .subject = SUBJECT_HEX,
                   .touch = toolbox_touch_hex,
                   .has_eraser = TRUE },
  [TOOL_SELECT] = { .name = "select",
                    .title = N_ ("Select"),
                    .key = "x",
                    .hint = N_ ("Drag to select, and drag the selection to move it."),
                    .touch = toolbox_touch_selection,
                    .has_eraser = TRUE,
                    .under_counters = TRUE },
  [TOOL_MAP] = { .name = "map",
                 .title = N_ ("Size and Tracing"),
                 .key = "m",
                 .hint = N_ ("Put a picture under the grid, or add or remove hexes on any edge.") },
  [TOOL_SCENARIO] = { .name = "scenario",
                      .title = N_ ("Scenario"),
                      .key = "c",
                      .hint = N_ ("Describe the scenario, and set its rules.") },
  [TOOL_BALANCE] = { .name = "balance",
                     .title = N_ ("Balance"),
                     .key = "t",
                     .hint = N_ ("Let the computer play every side to see who tends to win."),
                     .under_counters = TRUE },
};

const ToolInfo *
tool_info (RulesKind rules, Tool tool)
{
  const ToolInfo *info = tool < FIRST_OWN_TOOL ? &common[tool] : &edit_systems[rules]->tools[tool];

  return info->name != NULL ? info : NULL;
}
