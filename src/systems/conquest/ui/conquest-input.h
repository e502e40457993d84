/* Turns the pointer and the map's cursor into selections and commands. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

void conquest_input_attach (HfConquestBoard *board);
/* Works out board->intent again. */
void conquest_input_study_pointer (HfConquestBoard *board);
void conquest_input_move_cursor_to (HfConquestBoard *board, HexId hex);
/* Sends the party to @hex, or completes the order that is being aimed. */
void conquest_input_send_to (HfConquestBoard *board, HexId hex);
/* Selects the next own unit in the selected one's hex, or at the cursor if that shows. */
void conquest_input_next_here (HfConquestBoard *board);
