/* A sample of terrain, for a palette or a key. */
#pragma once

#include "render/sheet.h"

/* A sheet of one hex. It points into itself, so it must not be copied. */
typedef struct
{
  Grid grid;
  LookSet looks;
  guint8 links;
  Land land;
  Sheet sheet;
} Swatch;

/* Between these two, a system draws on the sheet. @grid has one hex, which is centred on the origin
 * and is @size across its corners. */
void swatch_begin (Swatch *swatch, cairo_t *cr, Grid grid, LookSet looks, double size);
void swatch_end (Swatch *swatch);
