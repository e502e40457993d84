#pragma once

#include <gtk/gtk.h>

/* The keys of each rule system, from the objects "section-1" and so on in its shortcuts.ui, and
 * then the keys that they share. */
GtkShortcutsWindow *shortcuts_window_new (void);
