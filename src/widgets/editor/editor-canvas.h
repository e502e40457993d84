/* The map between the two wings, where the pointer works the toolbox.
 *
 * Signals: "hovered", when the overlay's hover has changed, and "stroked", after each stroke.
 * "draw-backdrop" (cairo_t *) is for what lies between the terrain and the tools' marks. */
#pragma once

#include "widgets/editor/overlay.h"
#include "widgets/map-view.h"

#define HF_TYPE_EDITOR_CANVAS (hf_editor_canvas_get_type ())
G_DECLARE_FINAL_TYPE (HfEditorCanvas, hf_editor_canvas, HF, EDITOR_CANVAS, GtkBox)

HfMapView *hf_editor_canvas_get_map (HfEditorCanvas *self);
const Overlay *hf_editor_canvas_get_overlay (HfEditorCanvas *self);
/* See Overlay. @losses must last until the next call. */
void hf_editor_canvas_set_previews (HfEditorCanvas *self, Margins margins, const double *losses);
/* Brings @hex into sight, and rings it until the next stroke or edit. */
void hf_editor_canvas_show_hex (HfEditorCanvas *self, HexId hex);
