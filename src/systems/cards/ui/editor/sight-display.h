/* The sight tool's picture and words. @target may be HEX_NONE. */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"

void sight_draw (cairo_t *cr, const Scenario *scenario, HexId origin, HexId target);
/* Plain text, which the caller frees. */
char *sight_describe (const Scenario *scenario, HexId origin, HexId target);
