/* A whole map in small, with the part that a map view shows. Clicking or dragging pans that view.
 */
#pragma once

#include "widgets/map-view.h"

typedef struct
{
  HexId hex;
  guint32 color;
  gboolean large;
} MinimapDot;

#define HF_TYPE_MINIMAP (hf_minimap_get_type ())
G_DECLARE_FINAL_TYPE (HfMinimap, hf_minimap, HF, MINIMAP, GtkWidget)

/* Follows the scenario, knowledge and camera of @map, or of none if it is NULL. */
void hf_minimap_attach (HfMinimap *self, HfMapView *map);
/* Smaller, and with bolder marks, to lie over a map of few hexes. Call it before attaching. */
void hf_minimap_make_compact (HfMinimap *self);
/* Copies an array of MinimapDot, or takes NULL for none. */
void hf_minimap_set_dots (HfMinimap *self, const GArray *dots);
