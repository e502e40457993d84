/* A picture that lies under the editor's grid, to be traced. It is no part of the scenario. */
#pragma once

#include <gtk/gtk.h>

#include "render/layout.h"

typedef struct
{
  char *uri;                /* or NULL for none */
  cairo_surface_t *picture; /* NULL until that has been read */
  /* From a picture one unit wide to map units, counted from the hex numbered 0000. Hexes keep their
   * numbers when the map is resized, so the picture stays with its terrain. */
  cairo_matrix_t place;
  double opacity;
} Tracing;

void tracing_clear (Tracing *tracing);
/* It blocks. A large picture is scaled down. */
cairo_surface_t *tracing_read_picture (GFile *file, GError **error);

/* Makes the picture, which must be there, cover the map. */
void tracing_cover (Tracing *tracing, const Grid *grid);
/* These take what is at @from to @to, in map units: by shifting all of it, or by turning and
 * scaling it round @pin. The second does nothing if either is too near that. */
void tracing_shift (Tracing *tracing, Point from, Point to);
void tracing_swing (Tracing *tracing, const Grid *grid, Point pin, Point from, Point to);
/* With the grid over it, in map units. */
void tracing_draw (const Tracing *tracing, cairo_t *cr, const Grid *grid);

/* Where this machine remembers the tracing for @scenario. */
GFile *tracing_note_for (GFile *scenario);
GBytes *tracing_format (const Tracing *tracing);
/* Sets all but the picture. FALSE, with nothing changed, if @bytes is no such note. */
gboolean tracing_parse (Tracing *tracing, GBytes *bytes);
