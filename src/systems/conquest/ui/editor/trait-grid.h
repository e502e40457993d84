/* One group of a unit type's traits, as a titled grid of entries that follows the selected type. */
#pragma once

#include <adwaita.h>

#include "systems/conquest/edit/type-traits.h"

#define HF_TYPE_TRAIT_GRID (hf_trait_grid_get_type ())
G_DECLARE_FINAL_TYPE (HfTraitGrid, hf_trait_grid, HF, TRAIT_GRID, AdwBin)

GtkWidget *hf_trait_grid_new (const TraitGroup *group);
