/* Shortcuts by a key's place on the keyboard, where the layout does not give its usual symbol: the
 * letters under a layout such as Russian, and the digits under one such as French. GTK does this
 * only if a Latin layout is installed as well, and never for digits. */
#pragma once

#include <gtk/gtk.h>

void physical_keys_attach (GtkWindow *window);
