/* The printed map: terrain, roads, hex lines, numbers and place names, in map units. */
#pragma once

#include "core/scenario/scenario.h"
#include "render/layout.h"

/* How far the drawing, such as a name or the map's shadow, may reach past layout_extent(). */
#define MAP_ART_MARGIN 32.0

typedef struct MapArt MapArt;

/* Keeps a reference to @scenario. Cheap, even for the largest map. It never changes, and any thread
 * may use it. */
MapArt *map_art_new (const Scenario *scenario);
/* The map as a side knows it, under rules that hide terrain. For each hex, @terrain has the type
 * last seen or TERRAIN_UNKNOWN, and @watched whether it is in sight now. NULL stands for the
 * scenario's terrain, and for everything in sight. Neither is kept. @places, unless it is NULL, is
 * an array of Place that stands in for the scenario's, and must not change. */
MapArt *map_art_new_known (const Scenario *scenario,
                           const guint8 *terrain,
                           const guint8 *watched,
                           GArray *places);
MapArt *map_art_ref (MapArt *art);
void map_art_unref (MapArt *art);
const Grid *map_art_grid (const MapArt *art);

/* The map at a pixel or two to a hex, which belongs at @area; NULL if its system has no such
 * picture. The caller destroys it. */
cairo_surface_t *map_art_overview (const MapArt *art, cairo_rectangle_t *area);

/* Draws what lies within the clip, at a cost that follows the clip's size, and with less detail
 * at small scales. Pieces drawn separately join without a seam. Off the map it leaves @cr clear. */
void map_art_draw (MapArt *art, cairo_t *cr);

/* Whether the map within a rectangle looks different in @after, so that a cached tile is stale. */
gboolean map_art_differs (const MapArt *before, const MapArt *after, const cairo_rectangle_t *area);
/* Whether @after seems to be what some other side knows: it has forgotten terrain, or watches
 * hardly any of the same hexes. */
gboolean map_art_viewer_changed (const MapArt *before, const MapArt *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MapArt, map_art_unref)
