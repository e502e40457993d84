/* Pictures to choose from. Property "subject": "terrain" for the terrain types of the scenario, one
 * for which the EditorUi has swatches, or "unit" for the kinds of unit that can be added. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_PALETTE (hf_palette_get_type ())
G_DECLARE_FINAL_TYPE (HfPalette, hf_palette, HF, PALETTE, AdwBin)
