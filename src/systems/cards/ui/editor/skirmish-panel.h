/* The Generate tool of a battle. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_SKIRMISH_PANEL (hf_skirmish_panel_get_type ())
G_DECLARE_FINAL_TYPE (HfSkirmishPanel, hf_skirmish_panel, HF, SKIRMISH_PANEL, AdwBin)
