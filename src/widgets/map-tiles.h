/* The printed map as cached textures, which other threads render, so that a frame only has to
 * place them. */
#pragma once

#include <gtk/gtk.h>

#include "render/map-art.h"
#include "widgets/pixel-grid.h"

typedef struct MapTiles MapTiles;

/* How map units become the widget's: position * zoom + origin. The origin must be on a pixel's
 * corner, and on a map that wraps the zoom must come from camera_whole_zoom(). */
typedef struct
{
  double zoom;
  Point origin;
  PixelGrid pixels;
  int width;
  int height;
} Camera;

/* The copies of a wrapping map, numbered eastwards from 0. Both ends are included. */
typedef struct
{
  int first;
  int last;
} Copies;

/* The nearest zoom at which @period, the way round a world, is a whole number of pixels. */
double camera_whole_zoom (const Camera *camera, double period, double zoom);
/* The copies in which @camera sees some of the stretch from @west to @east, in map units. If
 * @period is 0 there is only one. */
Copies camera_copies (const Camera *camera, double period, double west, double east);

/* @widget is drawn again whenever a tile is ready, and must outlive the tiles. */
MapTiles *map_tiles_new (GtkWidget *widget);
void map_tiles_free (MapTiles *tiles);

/* Keeps the tiles that look the same in @art. The others stand in until they are replaced,
 * unless they show what another side knows. */
void map_tiles_set_art (MapTiles *tiles, MapArt *art);

/* Draws what @camera sees and, unless @moving, has missing tiles rendered. Coarser pictures stand
 * in for them. FALSE if any is missing or out of date. */
gboolean
map_tiles_snapshot (MapTiles *tiles, GtkSnapshot *snapshot, const Camera *camera, gboolean moving);
