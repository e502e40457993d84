/* The popover in which the selected units are told what to build. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

#define HF_TYPE_BUILD_CHOOSER (hf_build_chooser_get_type ())
G_DECLARE_FINAL_TYPE (HfBuildChooser, hf_build_chooser, HF, BUILD_CHOOSER, GtkPopover)

gboolean build_chooser_has_choices (const HfConquestBoard *board);
/* It follows @board from then on, and closes when the selection or the game changes. */
void hf_build_chooser_attach (HfBuildChooser *self, HfConquestBoard *board);
void hf_build_chooser_open (HfBuildChooser *self);
