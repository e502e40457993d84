#include "widgets/rules-window.h"

#include <adwaita.h>

#include "widgets/counter-icon.h"
#include "widgets/game/game-ui.h"
#include "widgets/labels.h"

#define HEADING_CHARS 10

void
rules_window_show (GtkWidget *owner, const Scenario *scenario, const View *view)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/rules-window.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  adw_window_title_set_subtitle (ADW_WINDOW_TITLE (gtk_builder_get_object (builder, "title")),
                                 scenario_text (scenario, scenario->title));
  game_ui_for (scenario)->write_rules (GTK_BOX (gtk_builder_get_object (builder, "text")), scenario,
                                       view);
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

/* A rulebook in a box */

typedef struct
{
  Rulebook book;
  GtkBox *box;
  GtkGrid *table;
} Filling;

static void
fill_heading (Rulebook *book, const char *text)
{
  rules_add_heading (((Filling *) book)->box, text);
}

static void
fill_paragraph (Rulebook *book, const char *text)
{
  rules_add_text (((Filling *) book)->box, "%s", text);
}

static void
fill_note (Rulebook *book, const char *title, const char *text)
{
  rules_add_note (((Filling *) book)->box, title, text);
}

static void
fill_table (Rulebook *book, const char *const *headings)
{
  ((Filling *) book)->table = rules_add_table (((Filling *) book)->box, headings);
}

static void
draw_swatch (GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height, gpointer data)
{
  const RowIcon *icon = data;

  icon->draw (cr, icon->look, width, height);
}

static GtkWidget *
icon_new (RowIcon icon)
{
  if (icon.draw == NULL)
    return icon.counter != NULL ? hf_counter_icon_new_showing (*icon.counter) : NULL;

  GtkWidget *swatch =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 40, "content-height", 36, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                  g_memdup2 (&icon, sizeof icon), g_free);
  return swatch;
}

static void
fill_row (Rulebook *book, RowIcon icon, const char *const *cells)
{
  rules_add_row (((Filling *) book)->table, icon_new (icon), cells);
}

void
rules_add_book (GtkBox *box,
                const Scenario *scenario,
                void (*write) (Rulebook *book, const Scenario *scenario))
{
  Filling filling = { { fill_heading, fill_paragraph, fill_note, fill_table, fill_row },
                      box,
                      NULL };

  write (&filling.book, scenario);
}
