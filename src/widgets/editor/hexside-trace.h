/* Turns the pointer's path into the hexsides that it follows. */
#pragma once

#include "editor/toolbox.h"
#include "render/layout.h"

/* One of the three ways to name a point where hexes meet. */
typedef struct
{
  Cell cell;
  int index; /* as in layout_corner() */
} Corner;

Corner corner_nearest (const Grid *grid, Point at);
/* How far @at is from the nearest. */
double corner_distance (const Grid *grid, Point at);
/* The nearest side of the cell under @at. */
Direction hexside_nearest (const Grid *grid, Point at);
/* Drags the toolbox's stroke along hexsides, and moves @corner, to the corner nearest @at. */
void hexside_trace (HfToolbox *toolbox, Corner *corner, Point at);
