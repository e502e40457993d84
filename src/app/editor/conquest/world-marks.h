/* What the editor draws on a world's map. See Outfit. */
#pragma once

#include "app/editor/overlay.h"
#include "app/map-view.h"

void world_draw_tool (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay);
void world_draw_counters (HfMapView *map, GtkSnapshot *snapshot, HfToolbox *toolbox);
