#pragma once

#include <gtk/gtk.h>

/* Call before @root goes. GTK 4.8's popover menus never let go of their models, so this takes them
 * from all that lie under it. */
void menus_release (GtkWidget *root);
