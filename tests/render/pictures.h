/* What the drawing tests share. */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"

/* A copy of the bundled scenario, which the caller may change. */
Scenario *pictures_mortain (void);
/* A clear picture, and a context on it that alone keeps it alive. */
cairo_t *picture_new (int width, int height);
guint32 picture_pixel (cairo_t *picture, int x, int y);
/* How many pixels of @part differ visibly from those of @whole with the corner at @x, @y. */
int picture_differences (cairo_t *part, cairo_t *whole, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
