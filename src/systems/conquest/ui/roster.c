#include "systems/conquest/ui/roster.h"

#include "widgets/counter-icon.h"
#include "widgets/labels.h"

/* A roster widens to show a line of this length whole. */
#define LINE_CHARS 64

void
roster_return_focus (GtkPopover *popover, GtkWidget *widget)
{
  g_signal_connect_object (popover, "closed", G_CALLBACK (gtk_widget_grab_focus), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkListBox *
roster_fill (GtkPopover *popover, const char *title, const char *note)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/conquest/roster.ui");
  GtkListBox *list = GTK_LIST_BOX (gtk_builder_get_object (builder, "list"));

  label_show (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  label_show (GTK_LABEL (gtk_builder_get_object (builder, "note")), note);
  widget_set_accessible_label (GTK_WIDGET (list), title);
  gtk_popover_set_child (popover, GTK_WIDGET (gtk_builder_get_object (builder, "roster")));
  return list;
}

static GtkWidget *
line_new (const char *text, gboolean minor, gboolean wide)
{
  GtkWidget *label = wide ? g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                          PANGO_ELLIPSIZE_END, "max-width-chars", LINE_CHARS, NULL)
                          : g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);

  label_show (GTK_LABEL (label), text);
  widget_set_class (label, "caption", minor);
  widget_set_class (label, "dim-label", minor);
  return label;
}

static GtkWidget *
column_new (const char *major, const char *minor, gboolean wide)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                wide, "valign", GTK_ALIGN_CENTER, "visible", major != NULL, NULL);

  gtk_box_append (lines, line_new (major, FALSE, wide));
  gtk_box_append (lines, line_new (minor, TRUE, wide));
  return GTK_WIDGET (lines);
}

GtkBox *
roster_add (GtkListBox *list, const RosterRow *row)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *icon = hf_counter_icon_new ();
  GtkWidget *item = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                  row->action != NULL, "focusable", row->action != NULL, NULL);
  g_autofree char *spoken =
      g_strjoin (", ", row->title, row->figure != NULL ? row->figure : "", row->detail, NULL);

  hf_counter_icon_set (HF_COUNTER_ICON (icon), row->counter);
  gtk_box_append (box, icon);
  gtk_box_append (box, column_new (row->title, row->detail, TRUE));
  gtk_box_append (box, column_new (row->figure, row->footnote, FALSE));
  if (row->action != NULL)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (item), "i", row->target);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (item), row->action);
    }
  widget_set_accessible_label (item, spoken);
  gtk_list_box_append (list, item);
  gtk_widget_set_visible (gtk_widget_get_ancestor (item, GTK_TYPE_SCROLLED_WINDOW), TRUE);
  return box;
}
