/* A conquest game in the real window. */
#pragma once

#include "gui/table.h"
#include "systems/conquest/ui/conquest-board.h"

/* Waits for a conquest game to be shown in @window. */
HfConquestBoard *war_find (GtkWindow *window);
/* Opens a new game of @scenario, which it takes. @players has a comma between names. */
HfConquestBoard *war_start (Scenario *scenario, const char *players, int clock_seconds);
GtkWindow *war_window (const HfConquestBoard *board);
/* Waits until the person can act. */
void war_wait (const HfConquestBoard *board);
/* Waits until the window shows @text. */
void war_await (const HfConquestBoard *board, const char *text);
/* Presses keys, and waits for the game to change and the person to be able to act again. */
void war_keys (const HfConquestBoard *board, const char *keys);
/* The same for a click. */
void war_send (const HfConquestBoard *board, HexId hex, int button);
void war_click (const HfConquestBoard *board, HexId hex, int button);

/* These take a hex's number. */
HexId war_hex (const HfConquestBoard *board, const char *name);
const Unit *war_unit (const HfConquestBoard *board, const char *name);
void war_point (const HfConquestBoard *board, const char *name);
