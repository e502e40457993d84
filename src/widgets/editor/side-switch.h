/* Chooses the side of new units and areas. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_SIDE_SWITCH (hf_side_switch_get_type ())
G_DECLARE_FINAL_TYPE (HfSideSwitch, hf_side_switch, HF, SIDE_SWITCH, GtkBox)
