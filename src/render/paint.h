/* Small cairo helpers for everything that draws on the map. */
#pragma once

#include <glib.h>

#include "render/layout.h"

/* @color is 0xRRGGBB. */
void paint_color (cairo_t *cr, guint32 color, double alpha);
/* Near black or near white, whichever reads better on @background. */
guint32 paint_ink_on (guint32 background);
void
paint_rounded_path (cairo_t *cr, double x, double y, double width, double height, double radius);

/* One line of bold plain text, @size high, centred on @centre, in the current source. It is
 * narrowed to fit @max_width. */
void paint_text (cairo_t *cr, const char *text, Point centre, double size, double max_width);
/* The same on a rounded tag of @color that fits it. */
void paint_tag (cairo_t *cr, const char *text, Point centre, double size, guint32 color);
