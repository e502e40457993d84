/* Silhouettes for counters.
 *
 * A drawing lies within 25 of the origin, with y downwards. It is a list of strokes:
 *   P x y x y …    a polygon             S x y x y …  the same with its corners rounded away
 *   L width x y …  a line                A width x y …  a curve, from its first point to its last
 *   O x y radius   a disc                R x y width height  a rectangle
 * A small letter draws in the colour of the ground instead of the ink. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The drawings that more than one rule system uses. */
extern const char silhouette_galley[];
extern const char silhouette_cart[];
extern const char silhouette_gun[];
extern const char silhouette_catapult[];
extern const char silhouette_rider[];
extern const char silhouette_elephant[];
extern const char silhouette_archer[];
extern const char silhouette_spearman[];

void silhouette_draw (cairo_t *cr, const char *drawing, guint32 ink, guint32 ground);
