/* One counter as a widget, sized by the min-width and min-height of its CSS node, "counter". */
#pragma once

#include <gtk/gtk.h>

#include "render/counter.h"

#define HF_TYPE_COUNTER_ICON (hf_counter_icon_get_type ())
G_DECLARE_FINAL_TYPE (HfCounterIcon, hf_counter_icon, HF, COUNTER_ICON, GtkWidget)

GtkWidget *hf_counter_icon_new (void);
GtkWidget *hf_counter_icon_new_showing (Counter counter);
/* NULL shows nothing. */
void hf_counter_icon_set (HfCounterIcon *self, const Counter *counter);
