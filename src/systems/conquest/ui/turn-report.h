/* The report that opens over a corner of the map as a person's turn begins. It never takes the
 * keyboard, keeps clear of the selected unit, and goes with the first order unless it has been
 * used. Answering the build list, which opens over it, does not count. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

#define HF_TYPE_TURN_REPORT (hf_turn_report_get_type ())
G_DECLARE_FINAL_TYPE (HfTurnReport, hf_turn_report, HF, TURN_REPORT, GtkBox)

/* Puts one on the board's stage, and its action "report" in @actions. */
void turn_report_attach (HfConquestBoard *board, GActionMap *actions);
