/* A titled list in a popover, whose rows have a counter, two lines of text and a figure.
 *
 * Nothing in it has a tooltip: under X11, GTK 4.8 keeps the pointer if a popover closes while one
 * shows. */
#pragma once

#include <gtk/gtk.h>

#include "render/counter.h"

typedef struct
{
  const Counter *counter; /* or NULL */
  const char *title;
  const char *detail;   /* or NULL */
  const char *figure;   /* or NULL */
  const char *footnote; /* under the figure, or NULL */
  const char *action;   /* or NULL */
  int target;
} RosterRow;

/* Gives the keyboard back to @widget whenever @popover closes. */
void roster_return_focus (GtkPopover *popover, GtkWidget *widget);
/* Replaces what @popover holds. @note may be NULL. */
GtkListBox *roster_fill (GtkPopover *popover, const char *title, const char *note);
/* Returns the row's horizontal box, for the caller to add to. */
GtkBox *roster_add (GtkListBox *list, const RosterRow *row);
