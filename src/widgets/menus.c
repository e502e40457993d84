#include "widgets/menus.h"

#include "widgets/widget-tree.h"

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
  for (GtkWidget *widget = root; widget != NULL;
       widget = widget_tree_next (root, widget, !GTK_IS_MENU_BUTTON (widget)))
    if (GTK_IS_MENU_BUTTON (widget))
      empty_sections (gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)));
}
