/* Buttons that zoom the HfMapView in their "map" property. While they are shown, so do the keys
 * +, - and 0 with Ctrl. */
#pragma once

#include <gtk/gtk.h>

#define HF_TYPE_ZOOM_BUTTONS (hf_zoom_buttons_get_type ())
G_DECLARE_FINAL_TYPE (HfZoomButtons, hf_zoom_buttons, HF, ZOOM_BUTTONS, GtkBox)
