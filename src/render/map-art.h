/* The printed map: terrain, roads, hex lines, numbers and place names, in map units. */
#pragma once

#include "render/layout.h"
#include "scenario/scenario.h"

/* How far the drawing, such as a name or the map's shadow, may reach past layout_extent(). */
#define MAP_ART_MARGIN 32.0

typedef struct MapArt MapArt;

/* Keeps a reference to @scenario. Cheap, even for the largest map. */
MapArt *map_art_new (const Scenario *scenario);
void map_art_free (MapArt *art);

/* Draws what lies within the clip, at a cost that follows the clip's size, and with less detail
 * at small scales. Pieces drawn separately join without a seam. Off the map it leaves @cr clear. */
void map_art_draw (MapArt *art, cairo_t *cr);

/* Whether the map within a rectangle looks different in @after, so that a cached tile is stale. */
gboolean map_art_differs (const MapArt *before, const MapArt *after, const cairo_rectangle_t *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MapArt, map_art_free)
