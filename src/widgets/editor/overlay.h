/* What the editor draws over the map, in map units: the brush, each tool's marks and the balance
 * lab's losses. */
#pragma once

#include <cairo.h>

#include "editor/toolbox.h"

#define COLOR_LOST 0xe01b24
#define COLOR_ERASER 0xf66151
#define COLOR_ADDED 0xd9ddab

/* What the toolbox does not know. */
typedef struct
{
  gboolean hovering;
  Cell hover;
  Direction hover_side; /* for a tool that picks hexsides, or DIRECTION_NONE */
  HexId beacon;         /* a hex that was gone to, or HEX_NONE */
  Margins margins;      /* of a resize that is being chosen */
  const double *losses; /* for each hex, from 0 to 1; or NULL */
} Overlay;

void overlay_draw (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay);
/* The hexes that the tool would act on at @centre. */
void overlay_draw_brush (cairo_t *cr, HfToolbox *toolbox, Cell centre);
/* Nothing for HEX_NONE. */
void overlay_draw_ring (cairo_t *cr, const Grid *grid, HexId hex, guint32 color);
/* Nothing on the map's rim. */
void overlay_draw_hexside (cairo_t *cr, const Grid *grid, Cell cell, Direction side, guint32 color);
HexId overlay_hovered_hex (HfToolbox *toolbox, const Overlay *overlay);
