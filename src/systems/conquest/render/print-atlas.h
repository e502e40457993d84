/* A world as an atlas: the whole of it, then sheets, then a key. */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"
#include "render/progress.h"

void print_atlas (cairo_t *cr, const Scenario *scenario, Progress *progress);
