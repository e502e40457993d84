/* The units and the selected one's reach, on the map. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"
#include "widgets/minimap.h"

void conquest_drawing_attach (HfConquestBoard *board);
/* With its damage, cargo and orders. @unit is of any side in the view. */
Counter conquest_drawing_counter (const HfConquestBoard *board, const Unit *unit);
/* The outermost unit on @hex, if it is of a side whose whole state the view holds; or NULL. */
const Unit *conquest_drawing_whole_top (const ConquestView *known, HexId hex);
/* What shows on @hex; FALSE if nothing does. */
gboolean conquest_drawing_top (const HfConquestBoard *board, HexId hex, Counter *counter);
/* The other side's unit that shows on @hex, or NULL. A whole view shows the real units instead. */
const SeenUnit *conquest_drawing_seen_unit (const ConquestView *known, HexId hex);

typedef gboolean (*BoardHexTest) (const HfConquestBoard *board, HexId hex);

/* Strokes the edges between the set of @hexes and those of their neighbors that are @outside, which
 * may be asked about HEX_NONE. */
void conquest_drawing_outline (const HfConquestBoard *board,
                               cairo_t *cr,
                               GHashTable *hexes,
                               BoardHexTest outside,
                               guint32 color,
                               double width);

void conquest_drawing_fill_minimap (const HfConquestBoard *board, HfMinimap *minimap);
