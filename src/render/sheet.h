/* One piece of the map being drawn, and what any system may draw on it. */
#pragma once

#include "render/land.h"
#include "render/paint.h"

typedef enum
{
  DETAIL_FLAT,  /* areas of colour */
  DETAIL_PLAIN, /* fields, trees and houses, simplified */
  DETAIL_FULL,
} Detail;

/* Whole-numbered positions from first to last, both included. */
typedef struct
{
  Cell first;
  Cell last;
} Span;

#define SPAN_FOREACH(cell, span)                                                                   \
  for (Cell cell = (span).first; (cell).y <= (span).last.y && (cell).x <= (span).last.x;           \
       (cell) = span_next (span, cell))

static inline Cell
span_next (Span span, Cell cell)
{
  return cell.x < span.last.x ? (Cell){ cell.x + 1, cell.y } : (Cell){ span.first.x, cell.y + 1 };
}

typedef struct
{
  cairo_t *cr;
  const Land *land;
  cairo_rectangle_t area;
  double scale; /* pixels to a map unit */
  Detail detail;
  Span hexes;    /* that reach into the area */
  LookSet looks; /* that can show in it */
  double pitch;  /* of the survey, a square lattice over the area */
  Span survey;
  Blend *blends; /* for each point of the survey, row by row */
} Sheet;

/* For the clip of @cr. */
void sheet_init (Sheet *sheet, const Land *land, cairo_t *cr);
void sheet_clear (Sheet *sheet);
/* The cells of the map whose centres may be within @reach of @area. They run on round a map that
 * wraps. */
Span span_of_hexes (const Grid *grid, const cairo_rectangle_t *area, double reach);
/* The points of a square lattice that are within @reach of the sheet. */
Span sheet_lattice (const Sheet *sheet, double pitch, double reach);
gboolean sheet_reaches (const Sheet *sheet, Point point, double reach);

/* Rules out, at little cost, most points at which @looks have no share. */
gboolean sheet_may_show (const Sheet *sheet, Point point, LookSet looks);

/* Fills a disc in the current source. One of a few pixels is drawn as a polygon, for speed. */
void sheet_fill_disc (const Sheet *sheet, Point centre, double radius);

/* A point thrown near one of a lattice, and the dice to go on with. */
typedef struct
{
  Point point;
  Rng dice;
} Spot;

/* Spots about @pitch apart, north first, where @looks have at least the share @least, and at least
 * @verge from any road. Nothing drawn at one may reach further than SCATTER_REACH pitches. */
#define SCATTER_REACH 1.15
GArray *sheet_scatter (const Sheet *sheet, LookSet looks, double least, double pitch, double verge);

typedef void (*AddMark) (cairo_t *cr, Spot *spot);

/* The marks of a printed map's legend, strewn over some looks. */
typedef struct
{
  LookSet looks;
  double pitch;
  AddMark add;
  guint32 color;
  double width;
  double size; /* 1 for the usual */
} GroundMarks;

void marks_draw (const Sheet *sheet, const GroundMarks *marks);
void mark_dune (cairo_t *cr, Spot *spot);
void mark_grain (cairo_t *cr, Spot *spot);
void mark_tuft (cairo_t *cr, Spot *spot);
void mark_wave (cairo_t *cr, Spot *spot);

/* One tree with its shadow. */
void tree_draw (const Sheet *sheet, Spot tree, double size, guint32 leaf);
/* A tree at each Spot of a wood, which covers @looks. */
void trees_draw (const Sheet *sheet, const GArray *trees, LookSet looks, double size, guint32 leaf);

/* Names the places, but for those with one of the looks @hidden. Of the looks of its hex, those in
 * @telling choose a name's size and colour. */
void names_draw (const Sheet *sheet,
                 const Scenario *scenario,
                 const GArray *places,
                 LookSet hidden,
                 LookSet telling);
