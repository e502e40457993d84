/* Makes a random world, or settles the present map, in a thread. The result is one undo step. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_GENERATE_PANEL (hf_generate_panel_get_type ())
G_DECLARE_FINAL_TYPE (HfGeneratePanel, hf_generate_panel, HF, GENERATE_PANEL, AdwBin)
