/* The map between the two wings, where the pointer works the toolbox.
 *
 * Signals: "hovered", when the overlay's hover has changed, and "stroked", after each stroke. */
#pragma once

#include "app/editor/overlay.h"
#include "app/map-view.h"

#define HF_TYPE_DRAFTING_TABLE (hf_drafting_table_get_type ())
G_DECLARE_FINAL_TYPE (HfDraftingTable, hf_drafting_table, HF, DRAFTING_TABLE, GtkBox)

HfMapView *hf_drafting_table_get_map (HfDraftingTable *self);
const Overlay *hf_drafting_table_get_overlay (HfDraftingTable *self);
/* See Overlay. @losses must last until the next call. */
void hf_drafting_table_set_previews (HfDraftingTable *self, Margins margins, const double *losses);
/* Brings @hex into sight, and rings it until the next stroke or edit. */
void hf_drafting_table_show_hex (HfDraftingTable *self, HexId hex);
