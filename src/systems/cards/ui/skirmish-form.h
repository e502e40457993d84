/* The choices for a skirmish, which are remembered from one to the next.
 *
 * Emits "changed". */
#pragma once

#include <adwaita.h>

#include "systems/cards/generate/skirmish.h"

#define HF_TYPE_SKIRMISH_FORM (hf_skirmish_form_get_type ())
G_DECLARE_FINAL_TYPE (HfSkirmishForm, hf_skirmish_form, HF, SKIRMISH_FORM, AdwPreferencesGroup)

SkirmishPlan hf_skirmish_form_get_plan (HfSkirmishForm *self, guint64 seed);
