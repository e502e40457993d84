/* GTK leaves the focus in a widget that has been hidden until the next frame, and a list can give
 * it to a hidden row. Keys would then change what nobody can see. */
#pragma once

#include <gtk/gtk.h>

typedef void (*FocusHome) (GtkWindow *window);

/* Calls @home, which puts the focus somewhere else, whenever it is in a hidden part of @window. */
void focus_keep_in_sight (GtkWindow *window, FocusHome home);
