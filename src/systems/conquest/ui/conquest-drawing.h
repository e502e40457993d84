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
void conquest_drawing_fill_minimap (const HfConquestBoard *board, HfMinimap *minimap);
