/* A titled list in a popover, whose rows have a counter, two lines of text and a figure. */
#pragma once

#include <gtk/gtk.h>

#include "render/counter.h"

typedef struct
{
  const Counter *counter; /* or NULL */
  const char *title;
  const char *detail; /* or NULL */
  const char *figure; /* or NULL */
  const char *action; /* or NULL */
  int target;
} RosterRow;

/* Replaces what @popover holds. @note may be NULL. */
GtkListBox *roster_fill (GtkPopover *popover, const char *title, const char *note);
/* Returns the row's horizontal box, for the caller to add to. */
GtkBox *roster_add (GtkListBox *list, const RosterRow *row);
