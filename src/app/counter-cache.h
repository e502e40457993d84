/* Counters as textures, drawn once for each look and size. For the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "render/counter.h"
#include "render/layout.h"

/* Adds @counter round @centre at @zoom widget units to a map unit, on whole device pixels. */
void counter_snapshot (GtkSnapshot *snapshot,
                       const Counter *counter,
                       Point centre,
                       double zoom,
                       int scale_factor);
