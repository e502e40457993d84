/* What the editor draws on a battle's map. See EditorUi. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"
#include "widgets/editor/overlay.h"
#include "widgets/map-view.h"

/* Its side's, or gray for a trigger. */
guint32 area_owner_color (const Scenario *scenario, const Area *area);
/* UNIT_NONE unless the unit tool is in hand. */
UnitId card_selected_unit (HfToolbox *toolbox);
/* Where the sight tool looks from, or HEX_NONE. */
HexId card_sight_origin (HfToolbox *toolbox, const Overlay *overlay);
void card_draw_tool (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay);
void card_draw_counters (HfMapView *map, GtkSnapshot *snapshot, HfToolbox *toolbox);
