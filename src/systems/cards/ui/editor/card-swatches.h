/* The palettes of the tools for hexsides, roads and levels. */
#pragma once

#include "widgets/editor/editor-ui.h"

extern const Swatches hexside_swatches;
extern const Swatches road_swatches;
extern const Swatches level_swatches;

/* From green to brown, as the level tool marks it. */
guint32 level_color (int level);
