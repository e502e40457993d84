/* Walking the widgets under a root, parents first. */
#pragma once

#include <gtk/gtk.h>

/* The widget after @widget, or NULL after the last. Without @descend, its children are skipped. */
GtkWidget *widget_tree_next (const GtkWidget *root, GtkWidget *widget, gboolean descend);
