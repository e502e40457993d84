/* The window with a side's towns, units, totals and standings. It follows the game while it is
 * open, and keeps its sorting and filters while it is not. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

#define HF_TYPE_OVERVIEW (hf_overview_get_type ())
G_DECLARE_FINAL_TYPE (HfOverview, hf_overview, HF, OVERVIEW, AdwWindow)

/* It has to be destroyed before the board's stage is. */
GtkWindow *hf_overview_new (HfConquestBoard *board);
