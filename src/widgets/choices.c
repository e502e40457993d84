#include "widgets/choices.h"

#include "widgets/labels.h"

#define VALUE_CHARS 15
#define LIST_CHARS 50
#define SHORT_NAME "short-name"

static void
on_setup (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", VALUE_CHARS, NULL));
}

static void
on_bind (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  GtkStringObject *choice = gtk_list_item_get_item (item);
  const char *short_name = g_object_get_data (G_OBJECT (choice), SHORT_NAME);

  label_show_short (GTK_LABEL (gtk_list_item_get_child (item)),
                    short_name != NULL ? short_name : gtk_string_object_get_string (choice),
                    PANGO_ELLIPSIZE_END);
}

/* A combo row would cut the lines of its list at 20 characters. */
static void
on_list_setup (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  GtkWidget *line = gtk_list_item_get_child (item);
  GtkWidget *label = line != NULL ? gtk_widget_get_first_child (line) : NULL;

  if (GTK_IS_LABEL (label))
    gtk_label_set_max_width_chars (GTK_LABEL (label), LIST_CHARS);
}

void
choices_set_short_name (GtkStringList *choices, guint position, const char *name)
{
  g_autoptr (GObject) choice = g_list_model_get_object (G_LIST_MODEL (choices), position);

  g_object_set_data_full (choice, SHORT_NAME, g_strdup (name), g_free);
}

void
choices_keep_readable (gpointer chooser)
{
  g_autoptr (GtkListItemFactory) value = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) usual = NULL;

  g_signal_connect (value, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (value, "bind", G_CALLBACK (on_bind), NULL);
  g_object_get (chooser, "factory", &usual, NULL);
  if (ADW_IS_COMBO_ROW (chooser))
    g_signal_connect_after (usual, "setup", G_CALLBACK (on_list_setup), NULL);
  g_object_set (chooser, "list-factory", usual, "factory", value, NULL);
}
