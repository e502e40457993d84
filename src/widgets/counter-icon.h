/* One counter as a widget, sized by the min-width and min-height of its CSS node, "counter". */
#pragma once

#include <gtk/gtk.h>

#include "render/counter.h"

#define HF_TYPE_COUNTER_ICON (hf_counter_icon_get_type ())
G_DECLARE_FINAL_TYPE (HfCounterIcon, hf_counter_icon, HF, COUNTER_ICON, GtkWidget)

GtkWidget *hf_counter_icon_new (void);
/* NULL shows nothing. */
void hf_counter_icon_set (HfCounterIcon *self, const Counter *counter);
/* One that shows a unit of the card rules, at full strength. */
GtkWidget *hf_counter_icon_new_for_unit (const Scenario *scenario, UnitId unit);
/* One that shows a conquest unit type, at the size of a list's row. */
GtkWidget *hf_counter_icon_new_for_type (const Scenario *scenario, int type, SideId side);
