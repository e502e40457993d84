/* NATO unit symbols, and silhouettes for other ages. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "systems/cards/scenario/symbols.h"

#define SYMBOL_WIDTH 32.0
#define SYMBOL_HEIGHT 20.0

/* Round the origin, in @ink, on a counter whose colour is @ground. */
void symbol_draw (cairo_t *cr, Symbol symbol, guint32 ink, guint32 ground);
