#include "app/menus.h"

static void
empty_sections (GMenuModel *menu)
{
  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);

      if (G_IS_MENU (section))
        g_menu_remove_all (G_MENU (section));
    }
}

void
menus_release (GtkWidget *root)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  g_ptr_array_add (pending, root);
  while (pending->len > 0)
    {
      GtkWidget *widget = g_ptr_array_steal_index (pending, pending->len - 1);

      if (GTK_IS_MENU_BUTTON (widget))
        empty_sections (gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)));
      else
        for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
             child = gtk_widget_get_next_sibling (child))
          g_ptr_array_add (pending, child);
    }
}
