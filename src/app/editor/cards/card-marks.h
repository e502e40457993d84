/* What the editor draws on a battle's map. See Outfit. */
#pragma once

#include "app/editor/overlay.h"
#include "app/map-view.h"

guint32 area_color (AreaKind kind);
void card_draw_tool (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay);
void card_draw_counters (HfMapView *map, GtkSnapshot *snapshot, HfToolbox *toolbox);
