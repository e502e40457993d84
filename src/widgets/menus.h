#pragma once

#include <gtk/gtk.h>

/* Call before @root goes. GTK 4.8 never lets go of a menu's sections, so this empties those of the
 * menu buttons under it. */
void menus_release (GtkWidget *root);
