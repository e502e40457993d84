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

static gboolean
on_any_unmap (GSignalInvocationHint *hint G_GNUC_UNUSED,
              guint n_values G_GNUC_UNUSED,
              const GValue *values,
              gpointer data G_GNUC_UNUSED)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    gtk_widget_set_visible (widget, FALSE);
  return TRUE;
}

void
menus_close_with_their_windows (void)
{
  /* The signal exists only once the class does. */
  g_autoptr (GTypeClass) class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("unmap", G_TYPE_FROM_CLASS (class)), 0, on_any_unmap,
                              NULL, NULL);
}
