/* A side's units that wait beside the map.
 *
 * Signals: "picked" (UnitId) for a click or a key, and "dragged" and "dropped" (UnitId, double x,
 * double y) with a point of the wing, which hf_map_view_pick() understands. */
#pragma once

#include <gtk/gtk.h>

#include "core/scenario/ids.h"
#include "render/counter.h"

typedef struct
{
  UnitId unit;
  Counter counter;
  const char *name;
  const char *caption; /* under the counter, or NULL */
  gboolean selected;
} WingItem;

#define HF_TYPE_WING (hf_wing_get_type ())
G_DECLARE_FINAL_TYPE (HfWing, hf_wing, HF, WING, GtkBox)

void hf_wing_set_title (HfWing *self, const char *title);
void hf_wing_set_items (HfWing *self, const WingItem *items, guint count);
/* The button that shows @unit, or NULL. */
GtkWidget *hf_wing_get_button (HfWing *self, UnitId unit);
