/* A scenario's rules as they are being written, into a window or onto paper. Text is plain. */
#pragma once

#include "core/scenario/scenario.h"
#include "render/counter.h"

/* What a row of a table starts with: a counter, a swatch, or with neither nothing. */
typedef struct
{
  const Counter *counter;
  void (*draw) (cairo_t *cr, int look, double width, double height); /* from the origin */
  int look;
} RowIcon;

typedef struct Rulebook Rulebook;

/* @headings and @cells end with NULL. A row belongs to the last table. */
struct Rulebook
{
  void (*heading) (Rulebook *book, const char *text);
  void (*paragraph) (Rulebook *book, const char *text);
  void (*note) (Rulebook *book, const char *title, const char *text); /* on how to play well */
  void (*table) (Rulebook *book, const char *const *headings);
  void (*row) (Rulebook *book, RowIcon icon, const char *const *cells);
};

void rulebook_text (Rulebook *book, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* A paragraph for each line of one of the scenario's texts, under @heading; nothing if it is empty.
 */
void
rulebook_prose (Rulebook *book, const Scenario *scenario, const char *heading, const char *prose);

/* Prints pages with whatever @write gives it. */
void rulebook_print (cairo_t *cr,
                     const Scenario *scenario,
                     const char *caption,
                     void (*write) (Rulebook *book, const Scenario *scenario));
