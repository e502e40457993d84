/* The standing orders of the selected unit, as a menu and as text. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

/* Replaces the menu's items with a submenu for each type that the unit can hold. */
void standing_orders_fill_menu (const HfConquestBoard *board, GMenu *menu);
/* A line for each, or NULL if there is none. The caller frees it. */
char *standing_orders_describe (const HfConquestBoard *board);
