/* The pages of a battle to print and play, or of a world's atlas, in points. Private to src/render.
 */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"

/* A4, on its side. */
#define PAGE_WIDTH 842.0
#define PAGE_HEIGHT 595.0

void print_game (cairo_t *cr, const Scenario *scenario);
void print_atlas (cairo_t *cr, const Scenario *scenario);
