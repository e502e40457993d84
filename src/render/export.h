/* A scenario as a picture, or as a game to print. Any thread may call these; they block. */
#pragma once

#include <gio/gio.h>

#include "core/scenario/scenario.h"
#include "render/progress.h"

/* Replaces @file with the map and what stands on it: as PNG, SVG or PDF by the file's extension,
 * and G_IO_ERROR_NOT_SUPPORTED for any other. The PDF has A4 pages, which the system fills.
 * @progress may be NULL. If it is cancelled, the file is left as it was. */
gboolean export_map (const Scenario *scenario, GFile *file, Progress *progress, GError **error);
/* What export_map() would write to a file called @name. */
GBytes *
export_draw (const Scenario *scenario, const char *name, Progress *progress, GError **error);
