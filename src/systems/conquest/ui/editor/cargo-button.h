/* A menu of the unit types that the selected unit has room for. It hides if that carries none. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_CARGO_BUTTON (hf_cargo_button_get_type ())
G_DECLARE_FINAL_TYPE (HfCargoButton, hf_cargo_button, HF, CARGO_BUTTON, AdwBin)
