/* Resizes the map from any edge, after listing what would be lost.
 *
 * Signal "changed": the margins did. */
#pragma once

#include <adwaita.h>

#include "editor/edit.h"

#define HF_TYPE_RESIZE_PANEL (hf_resize_panel_get_type ())
G_DECLARE_FINAL_TYPE (HfResizePanel, hf_resize_panel, HF, RESIZE_PANEL, AdwBin)

/* Those that are chosen but not yet applied. */
Margins hf_resize_panel_get_margins (HfResizePanel *self);
