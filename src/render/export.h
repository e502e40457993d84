/* A scenario as a picture, or as a game to print. Any thread may call these; they block. */
#pragma once

#include <gio/gio.h>

#include "core/scenario/scenario.h"

/* Replaces @file with the map, its objectives and its fixed units: as PNG, SVG or PDF by the
 * file's extension, and G_IO_ERROR_NOT_SUPPORTED for any other. The PDF has A4 pages: for a battle,
 * the map at the size of its counters and a counter sheet; for a world, an atlas with a key. */
gboolean export_map (const Scenario *scenario, GFile *file, GError **error);
/* What export_map() would write to a file called @name. */
GBytes *export_draw (const Scenario *scenario, const char *name, GError **error);
