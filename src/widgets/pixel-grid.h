/* Where the screen's pixels lie in a widget. At a scale such as 125%, they are neither the size of
 * its units nor in line with its corner, and a picture that is off them is blurred, with seams. */
#pragma once

#include <gtk/gtk.h>

#include "render/layout.h"

typedef struct
{
  double scale; /* pixels to a unit of the widget */
  Point phase;  /* how far the widget's corner is past a pixel's, in pixels */
} PixelGrid;

/* For a widget whose corner is at @corner on a surface, in units. */
PixelGrid pixel_grid_make (double scale, Point corner);
PixelGrid pixel_grid_of (GtkWidget *widget);

/* The nearest corner of a pixel. Points are in the widget's units. */
Point pixel_grid_snap (const PixelGrid *grid, Point point);
/* The rectangle between the nearest corners to these, so that neighbors share an edge exactly. */
graphene_rect_t pixel_grid_rect (const PixelGrid *grid, Point low, Point high);

/* Calls @changed before any frame in which the grid of @widget is new. GTK itself tells a widget
 * neither that it has moved, nor that the scale has changed by a fraction. */
void pixel_grid_watch (GtkWidget *widget, void (*changed) (GtkWidget *widget));
