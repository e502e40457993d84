/* The rarer choices of a generated world, folded into one row. It emits "changed" when the user
 * changes one. */
#pragma once

#include <adwaita.h>

#include "systems/conquest/scenario/world-style.h"

#define HF_TYPE_WORLD_OPTIONS (hf_world_options_get_type ())
G_DECLARE_FINAL_TYPE (HfWorldOptions, hf_world_options, HF, WORLD_OPTIONS, AdwExpanderRow)

/* Only what is on offer counts. */
WorldStyle hf_world_options_get_style (HfWorldOptions *self);
/* The sides that @scenario lacks, or all if it is NULL, go by number. */
void hf_world_options_show_sides (HfWorldOptions *self, int count, const Scenario *scenario);
/* Offers the choices of land only if it is @generated, and to make it even unless it is @uneven. */
void hf_world_options_show_map (HfWorldOptions *self, gboolean generated, gboolean uneven);
