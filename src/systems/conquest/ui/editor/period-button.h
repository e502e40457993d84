/* Replaces the period with a bundled one or a file's, after saying what that would change. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_PERIOD_BUTTON (hf_period_button_get_type ())
G_DECLARE_FINAL_TYPE (HfPeriodButton, hf_period_button, HF, PERIOD_BUTTON, AdwBin)
