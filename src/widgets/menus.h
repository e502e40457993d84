#pragma once

#include <gtk/gtk.h>

/* Call before @root goes. GTK 4.8 never lets go of a menu's sections, so this empties those of the
 * menu buttons under it. */
void menus_release (GtkWidget *root);
/* Call once. In GTK 4.8 a popover that is open when its page or window goes keeps its grab, and
 * then no window gets any click or key. From now on such a popover is closed. */
void menus_close_with_their_windows (void);
