/* The map, for the game and the editor: it zooms, pans, picks, and has a keyboard cursor.
 *
 * Its owner draws on it through four signals, from the bottom up:
 *   "draw-ground"   (cairo_t *)      in map units; cached until hf_map_view_invalidate()
 *   "draw-counters" (GtkSnapshot *)  with hf_map_view_add_counter(); every frame
 *   "draw-marks"    (cairo_t *)      like "draw-ground"
 *   "draw-effects"  (GtkSnapshot *)  like "draw-counters", or with hf_map_view_add_drawing()
 *
 * Input signals pass a const MapPointer *:
 *   "hover"  the pointer or the keyboard cursor has moved; the hex is HEX_NONE once it has left
 *   "click"  a button was pressed and released in place, or Enter was pressed
 *   "grab"   a drag with the first or second button began there: return TRUE to get "drag" and
 *            then "drop", or FALSE to let it pan the map
 *
 * Three signals without arguments tell of changes: "camera-changed", "art-changed" for a new
 * scenario or knowledge, and "resized" for a scenario of another size.
 *
 * A map that wraps repeats without a seam. Counters and the two cached layers show on every copy in
 * sight, so "draw-ground" and "draw-marks" may be emitted several times, each with its own clip.
 * Everything else uses the copy nearest the middle of the widget.
 *
 * zoom-buttons.h has the buttons and keys for its camera, sight-overlay.h draws lines of sight on
 * it, and stacks.h lays out the counters of a hex. The CSS class "table" colours the box round it.
 */
#pragma once

#include <gtk/gtk.h>

#include "render/counter.h"
#include "render/map-art.h"

#define MAP_MAX_ZOOM 4.0

typedef struct
{
  Point at;  /* in map units */
  Cell cell; /* which may lie off the map */
  HexId hex; /* HEX_NONE if it does */
  guint button;
  GdkModifierType modifiers;
  gboolean by_key;
} MapPointer;

#define HF_TYPE_MAP_VIEW (hf_map_view_get_type ())
G_DECLARE_FINAL_TYPE (HfMapView, hf_map_view, HF, MAP_VIEW, GtkWidget)

/* @scenario must not change while it is shown. Only what looks different is drawn again, and the
 * camera stays unless the map's size differs. */
void hf_map_view_set_scenario (HfMapView *self, const Scenario *scenario);
const Scenario *hf_map_view_get_scenario (HfMapView *self);
/* Shows a world as map_art_new_known() does, until a scenario is next set. Cheap enough to call
 * after every action. */
void hf_map_view_set_knowledge (HfMapView *self,
                                const guint8 *terrain,
                                const guint8 *watched,
                                GArray *places);
/* What is shown now, which the view owns; NULL until it has a scenario. */
MapArt *hf_map_view_get_art (HfMapView *self);
void hf_map_view_invalidate (HfMapView *self);
/* Whether the last frame had all of its tiles, up to date. */
gboolean hf_map_view_is_sharp (HfMapView *self);

/* Shows the whole map, and goes on doing so as the widget is resized. */
void hf_map_view_fit (HfMapView *self);
double hf_map_view_get_zoom (HfMapView *self);
/* Keeps the widget's point @anchor over the same place on the map. */
void hf_map_view_zoom_by (HfMapView *self, double factor, Point anchor);
/* By this much in the widget's units. */
void hf_map_view_pan_by (HfMapView *self, Point offset);
/* Pans only if @hex is not in plain sight. */
void hf_map_view_reveal (HfMapView *self, HexId hex);
void hf_map_view_centre_on (HfMapView *self, Point at);
/* Centres on @hex, as nearly as the map's edges allow. A @zoom of 0 keeps the present one. It may
 * be called before the widget has a size. */
void hf_map_view_look_at (HfMapView *self, HexId hex, double zoom);
/* In map units. It may reach past the map's edges, and round one that wraps. */
cairo_rectangle_t hf_map_view_get_visible_area (HfMapView *self);
/* Sets an array of HexId to those on screen or next to it, each once, north first. */
void hf_map_view_list_visible (HfMapView *self, GArray *hexes);

/* What lies under a point of @widget, which is the map or any other in its window. */
MapPointer hf_map_view_pick (HfMapView *self, GtkWidget *widget, Point point);
Point hf_map_view_to_widget (HfMapView *self, Point at);

/* The cursor follows the pointer unseen, and shows once a key moves it. HEX_NONE keeps its place.
 */
HexId hf_map_view_get_cursor (HfMapView *self);
void hf_map_view_set_cursor (HfMapView *self, HexId hex, gboolean shown);
gboolean hf_map_view_cursor_is_shown (HfMapView *self);

void hf_map_view_add_counter (HfMapView *self,
                              GtkSnapshot *snapshot,
                              const Counter *counter,
                              Point at,
                              double scale);
/* A context in map units for drawing within @reach of the line from @a to @b. The caller destroys
 * it. */
cairo_t *
hf_map_view_add_drawing (HfMapView *self, GtkSnapshot *snapshot, Point a, Point b, double reach);
