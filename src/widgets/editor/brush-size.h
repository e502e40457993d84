/* The buttons that set the width of the brush. */
#pragma once

#include <gtk/gtk.h>

#define HF_TYPE_BRUSH_SIZE (hf_brush_size_get_type ())
G_DECLARE_FINAL_TYPE (HfBrushSize, hf_brush_size, HF, BRUSH_SIZE, GtkBox)
