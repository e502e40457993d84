#include "widgets/editor/list-line.h"

#include "render/paint.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

struct _HfListLine
{
  GtkListBoxRow parent_instance;
  GtkImage *icon;
  GtkDrawingArea *swatch;
  GtkLabel *text;
  GtkLabel *detail;
  guint32 color;
};

G_DEFINE_FINAL_TYPE (HfListLine, hf_list_line, GTK_TYPE_LIST_BOX_ROW)

static void
draw_swatch (GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height, gpointer self)
{
  paint_rounded_path (cr, 0.5, 0.5, width - 1, height - 1, 3);
  paint_fill (cr, HF_LIST_LINE (self)->color, 1);
  paint_stroke (cr, 0x808080, 0.7, 1);
}

static void
hf_list_line_class_init (HfListLineClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, EDITOR_RESOURCE ("list-line.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfListLine, icon);
  gtk_widget_class_bind_template_child (widget_class, HfListLine, swatch);
  gtk_widget_class_bind_template_child (widget_class, HfListLine, text);
  gtk_widget_class_bind_template_child (widget_class, HfListLine, detail);
}

static void
hf_list_line_init (HfListLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->swatch, draw_swatch, self, NULL);
}

HfListLine *
list_line (GtkListBox *list, int position)
{
  return (HfListLine *) gtk_list_box_get_row_at_index (list, position);
}

void
list_set_length (GtkListBox *list, int length)
{
  while (list_line (list, length) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (list_line (list, length)));
  while (length > 0 && list_line (list, length - 1) == NULL)
    gtk_list_box_append (list, g_object_new (HF_TYPE_LIST_LINE, NULL));
}

void
hf_list_line_set_text (HfListLine *self, const char *text, const char *detail)
{
  g_autoptr (GString) lines = g_string_new (detail);

  /* A detail that is too long for one line breaks between its phrases. */
  if (g_utf8_strlen (detail, -1) > gtk_label_get_max_width_chars (self->detail))
    g_string_replace (lines, " · ", "\n", 1);
  if (g_str_equal (text, gtk_label_get_text (self->text)) &&
      g_str_equal (lines->str, gtk_label_get_text (self->detail)))
    return;
  gtk_label_set_text (self->text, text);
  label_show_short (self->detail, lines->str, PANGO_ELLIPSIZE_MIDDLE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail, -1);
}

void
hf_list_line_set_color (HfListLine *self, guint32 color)
{
  if (color != self->color)
    gtk_widget_queue_draw (GTK_WIDGET (self->swatch));
  self->color = color;
  gtk_widget_set_visible (GTK_WIDGET (self->swatch), TRUE);
}

void
hf_list_line_set_icon (HfListLine *self, const char *icon, const char *style)
{
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ style, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->icon), TRUE);
}
