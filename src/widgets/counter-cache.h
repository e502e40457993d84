/* Counters as textures, drawn once for each look and size. For the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "render/counter.h"
#include "widgets/pixel-grid.h"

/* Adds @counter round @centre at @zoom widget units to a map unit, pixel for pixel on @grid. */
void counter_snapshot (GtkSnapshot *snapshot,
                       const Counter *counter,
                       Point centre,
                       double zoom,
                       const PixelGrid *grid);
