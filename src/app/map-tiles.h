/* The printed map as cached textures, so that a frame only has to place them. */
#pragma once

#include <gtk/gtk.h>

#include "render/layout.h"
#include "scenario/scenario.h"

typedef struct MapTiles MapTiles;

/* How map units become the widget's: position * zoom + origin. */
typedef struct
{
  double zoom;
  Point origin;
  int scale_factor;
  int width;
  int height;
} Camera;

MapTiles *map_tiles_new (void);
void map_tiles_free (MapTiles *tiles);

/* Keeps the tiles that look the same in @scenario. */
void map_tiles_set_scenario (MapTiles *tiles, const Scenario *scenario);

/* Draws what @camera sees. Unless @moving, it renders missing tiles for a part of one frame's time;
 * older ones stand in for the rest. FALSE if any is still missing, so that it must be called again.
 */
gboolean
map_tiles_snapshot (MapTiles *tiles, GtkSnapshot *snapshot, const Camera *camera, gboolean moving);
