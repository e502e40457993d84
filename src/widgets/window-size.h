/* Windows open at the size that they last had. */
#pragma once

#include <gtk/gtk.h>

/* Sizes @window from these keys of the settings, and stores them when it is closed. A stored size
 * that no window could have had gives way to the key's default. */
void window_size_remember (GtkWindow *window, const char *size_key, const char *maximized_key);
