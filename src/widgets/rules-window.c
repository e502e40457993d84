#include "widgets/rules-window.h"

#include <adwaita.h>

#include "widgets/game/game-ui.h"
#include "widgets/labels.h"

#define HEADING_CHARS 10

void
rules_window_show (GtkWidget *owner, const Scenario *scenario)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/rules-window.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  adw_window_title_set_subtitle (ADW_WINDOW_TITLE (gtk_builder_get_object (builder, "title")),
                                 scenario_text (scenario, scenario->title));
  game_ui_for (scenario)->write_rules (GTK_BOX (gtk_builder_get_object (builder, "text")),
                                       scenario);
  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (owner)));
  gtk_window_present (window);
}

void
rules_add_heading (GtkBox *box, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, NULL);

  gtk_widget_add_css_class (label, "title-3");
  gtk_widget_set_margin_top (label, gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL ? 18 : 0);
  gtk_box_append (box, label);
}

void
rules_add_text (GtkBox *box, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_box_append (box, label_new_wrapped (text, "body"));
}

void
rules_add_note (GtkBox *box, const char *title, const char *text)
{
  GtkWidget *note = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_widget_add_css_class (note, "note");
  gtk_box_append (GTK_BOX (note), label_new_wrapped (title, "heading"));
  gtk_box_append (GTK_BOX (note), label_new_wrapped (text, "body"));
  gtk_box_append (box, note);
}

GtkGrid *
rules_add_table (GtkBox *box, const char *const *headings)
{
  GtkGrid *table = g_object_new (GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 4, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (table), "card");
  gtk_widget_add_css_class (GTK_WIDGET (table), "figures");
  for (int i = 0; headings[i] != NULL; i++)
    {
      GtkWidget *heading = label_new_wrapped (headings[i], "caption-heading");

      /* A heading wraps before the names under it do. */
      g_object_set (heading, "max-width-chars", HEADING_CHARS, "yalign", 1.0, NULL);
      gtk_grid_attach (table, heading, i + 1, 0, 1, 1);
    }
  gtk_box_append (box, GTK_WIDGET (table));
  return table;
}

void
rules_add_row (GtkGrid *table, GtkWidget *icon, const char *const *cells)
{
  int row = 0;

  gtk_grid_query_child (table, gtk_widget_get_last_child (GTK_WIDGET (table)), NULL, &row, NULL,
                        NULL);
  if (icon != NULL)
    gtk_grid_attach (table, icon, 0, row + 1, 1, 1);
  for (int i = 0; cells[i] != NULL; i++)
    {
      GtkWidget *label = label_new_wrapped (cells[i], NULL);

      gtk_widget_set_hexpand (label, TRUE);
      gtk_grid_attach (table, label, i + 1, row + 1, 1, 1);
    }
}
