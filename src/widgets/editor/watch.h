/* How the editor's widgets find their window's toolbox, so that layouts need no wiring. */
#pragma once

#include <gtk/gtk.h>

#include "editor/toolbox.h"

#define EDITOR_RESOURCE(name) "/org/hexfront/Hexfront/editor/" name

typedef void (*WatchFunc) (GtkWidget *widget, HfToolbox *toolbox);

/* The window keeps a reference. Call it before the window has children, and with NULL before it
 * loses them. */
void toolbox_attach (GtkWindow *window, HfToolbox *toolbox);
/* NULL while @widget is in no such window. */
HfToolbox *toolbox_of (GtkWidget *widget);
/* Calls @refresh when @widget comes into a window, and whenever the toolbox changes after that. */
void toolbox_watch (GtkWidget *widget, WatchFunc refresh);

/* A string property that a layout sets once. */
void install_word_property (GObjectClass *class, guint id, const char *name);
