/* The choice of a period, a map or a size, and how many sides, which it turns into a world.
 * Its signals are those of a Generator's chooser. */
#pragma once

#include <adwaita.h>

#include "systems/conquest/ui/xconq-import.h"

#define HF_TYPE_WORLD_CHOOSER (hf_world_chooser_get_type ())
G_DECLARE_FINAL_TYPE (HfWorldChooser, hf_world_chooser, HF, WORLD_CHOOSER, AdwPreferencesGroup)

/* Makes the first world, from an Xconq file or, with NULL, of the usual kind. */
void hf_world_chooser_begin (HfWorldChooser *self, GFile *file, guint64 seed);
void hf_world_chooser_set_seed (HfWorldChooser *self, guint64 seed);
