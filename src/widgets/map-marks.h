/* Outlines, lines and shading that are drawn over the map, in map units. */
#pragma once

#include <glib.h>

#include "render/layout.h"

#define COLOR_MOVE 0x1c71d8
#define COLOR_FIRE 0xc01c28
#define COLOR_SELECTED 0xffd43b
#define COLOR_CLEAR 0x1b7a47
#define COLOR_AIR 0x0f8fb0
#define COLOR_HINT 0x9141ac
#define COLOR_INK 0x1d1d1b

/* Strokes the path in @color over a pale casing, so that it shows on any terrain. */
void mark_stroke (cairo_t *cr, guint32 color, double width, gboolean dashed);
void mark_hex (cairo_t *cr, const Grid *grid, HexId hex, guint32 color, gboolean dashed);
/* From @gap after @from to @gap before @to. */
void mark_arrow (cairo_t *cr, Point from, Point to, double gap, guint32 color, gboolean dashed);
/* An explosion, whose @age runs from 0 to 1. */
void mark_burst (cairo_t *cr, Point centre, double age);
void mark_cross (cairo_t *cr, Point centre, double size, guint32 color);

/* For a region given by a flag for each hex: its hexes as one path, and its border as another. */
void mark_region_path (cairo_t *cr, const Grid *grid, const guint8 *inside);
void mark_border_path (cairo_t *cr, const Grid *grid, const guint8 *inside);
/* Fills the path with a veil of @color and thin diagonal lines. */
void mark_hatch (cairo_t *cr, guint32 color, double alpha);
