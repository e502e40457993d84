/* What the editor draws on a world's map. See EditorUi. */
#pragma once

#include "widgets/editor/overlay.h"
#include "widgets/minimap.h"

void world_draw_tool (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay);
void world_draw_counters (HfMapView *map, GtkSnapshot *snapshot, HfToolbox *toolbox);
void world_fill_minimap (HfMinimap *minimap, const Scenario *scenario);
