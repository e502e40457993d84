/* What the drawing tests share. */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"

/* A copy of the bundled scenario, which the caller may change. */
Scenario *pictures_mortain (void);
/* Gives it a type of hexside for each look, numbered as the looks are. The river is closed. */
void pictures_add_edge_types (Scenario *scenario);
/* A clear picture, and a context on it that alone keeps it alive. */
cairo_t *picture_new (int width, int height);
/* A square of the map, @size pixels across, from the pixel @x, @y. */
cairo_t *picture_of_map (const Scenario *scenario, double scale, int x, int y, int size);
guint32 picture_pixel (cairo_t *picture, int x, int y);
/* How many pixels of @part differ visibly from those of @whole with the corner at @x, @y. */
int picture_differences (cairo_t *part, cairo_t *whole, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
