#include "widgets/widget-tree.h"

GtkWidget *
widget_tree_next (const GtkWidget *root, GtkWidget *widget, gboolean descend)
{
  GtkWidget *next = descend ? gtk_widget_get_first_child (widget) : NULL;

  for (; next == NULL && widget != root; widget = gtk_widget_get_parent (widget))
    next = gtk_widget_get_next_sibling (widget);
  return next;
}
