/* Small cairo helpers for everything that draws on the map. */
#pragma once

#include <glib.h>

#include "render/layout.h"

/* Pixels to a unit of @cr. */
double paint_device_scale (cairo_t *cr);
/* The same in a window's own units, by which text is legible or not. They are @density pixels each,
 * and one unless that is set. */
double paint_zoom (cairo_t *cr);
void paint_set_density (cairo_t *cr, double density);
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
void paint_tag_within (cairo_t *cr,
                       const char *text,
                       Point centre,
                       double size,
                       double max_width,
                       guint32 color);

/* The colour @share of the way from @from to @to. */
guint32 paint_mix (guint32 from, guint32 to, double share);
void paint_circle_path (cairo_t *cr, Point centre, double radius);
void paint_line_path (cairo_t *cr, Point from, Point to);
void paint_polygon_path (cairo_t *cr, const Point *corners, int n_corners);
/* These two keep the path, so that it can be painted again. */
void paint_fill (cairo_t *cr, guint32 color, double alpha);
void paint_stroke (cairo_t *cr, guint32 color, double alpha, double width);

typedef enum
{
  FACE_BOLD,
  FACE_PLAIN,
  FACE_PLACE_NAME,
} Typeface;

typedef struct
{
  Typeface face;
  double size;
  double max_width;
  guint32 halo;      /* the colour round the letters */
  double halo_width; /* 0 for none */
} TextStyle;

/* paint_text() in any style. */
void paint_styled_text (cairo_t *cr, const char *text, Point centre, const TextStyle *style);
double paint_text_width (const char *text, const TextStyle *style);
/* @text as lines that each fit the style's width. The caller frees them. */
GStrv paint_wrap_text (const char *text, const TextStyle *style);
