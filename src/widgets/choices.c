#include "widgets/choices.h"

#include "widgets/labels.h"

#define VALUE_CHARS 15

static void
on_setup (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", VALUE_CHARS, NULL));
}

static void
on_bind (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  label_show_short (GTK_LABEL (gtk_list_item_get_child (item)),
                    gtk_string_object_get_string (gtk_list_item_get_item (item)),
                    PANGO_ELLIPSIZE_END);
}

void
choices_keep_readable (gpointer chooser)
{
  g_autoptr (GtkListItemFactory) value = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) usual = NULL;

  g_signal_connect (value, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (value, "bind", G_CALLBACK (on_bind), NULL);
  g_object_get (chooser, "factory", &usual, NULL);
  g_object_set (chooser, "list-factory", usual, "factory", value, NULL);
}
