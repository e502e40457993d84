/* NATO unit symbols. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "systems/cards/scenario/symbols.h"

#define SYMBOL_WIDTH 32.0
#define SYMBOL_HEIGHT 20.0

/* Round the origin, with lines of @ink on a box of @paper. */
void symbol_draw (cairo_t *cr, Symbol symbol, guint32 ink, guint32 paper);
