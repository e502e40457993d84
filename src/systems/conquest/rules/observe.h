/* From a state to a view, and back. Only the rules and their tests include this. */
#pragma once

#include "systems/conquest/rules/conquest.h"

Status conquest_status (const Conquest *game);
View *conquest_observe (const Conquest *game, SideId side);
void conquest_clear_view (View *view);
/* A state that the view's side cannot tell from the true one. */
Conquest *conquest_invent (const View *view, guint64 seed);
