#include "app/menus.h"

void
menus_release (GtkWidget *root)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  g_ptr_array_add (pending, root);
  while (pending->len > 0)
    {
      GtkWidget *widget = g_ptr_array_steal_index (pending, pending->len - 1);

      if (GTK_IS_POPOVER_MENU (widget))
        gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (widget), NULL);
      else
        for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
             child = gtk_widget_get_next_sibling (child))
          g_ptr_array_add (pending, child);
    }
}
