/* What printed pages are made of, in points. */
#pragma once

#include "render/map-art.h"
#include "render/paint.h"

/* A4, on its side. */
#define PAGE_WIDTH 842.0
#define PAGE_HEIGHT 595.0
#define MARGIN 36.0
#define TOP 64.0
#define BODY_WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define BODY_HEIGHT (PAGE_HEIGHT - TOP - MARGIN)
#define INK 0x22221c

/* Boxes laid out in rows, over as many pages as they need. */
typedef struct
{
  cairo_t *cr;
  const Scenario *scenario;
  const char *caption;
  Point next;
  double row_height;
} Flow;

void
print_line (cairo_t *cr, const char *text, Point centre, Typeface face, double size, double width);
void print_heading (cairo_t *cr, const Scenario *scenario, const char *caption);
/* Prints the part of the map from @origin that fills the page, within a line to trim along, and
 * ends the page. */
void print_map_part (cairo_t *cr, MapArt *art, Point origin, double scale, gboolean with_units);
/* The whole map with its units, on a page of its own. @draw_more works in map units, and may be
 * NULL. */
void print_overview (cairo_t *cr,
                     MapArt *art,
                     void (*draw_more) (cairo_t *cr, const Scenario *scenario));

void flow_start_page (Flow *flow);
void flow_end_row (Flow *flow);
/* The middle of the top of the next box. */
Point flow_take (Flow *flow, double width, double height);
/* On as many lines as it needs. Takes @text. */
void print_sentence (Flow *flow, char *text);
