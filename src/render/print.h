/* The pages of a game to print and play, in points. Private to src/render. */
#pragma once

#include <cairo.h>

#include "scenario/scenario.h"

/* A4, on its side. */
#define PAGE_WIDTH 842.0
#define PAGE_HEIGHT 595.0

void print_pages (cairo_t *cr, const Scenario *scenario);
