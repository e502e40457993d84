#include "widgets/editor/brush-size.h"

#include "widgets/editor/watch.h"

struct _HfBrushSize
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (HfBrushSize, hf_brush_size, GTK_TYPE_BOX)

/* Filling and picking share the brush's page, but have no width. */
static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  Tool tool = hf_toolbox_get_settings (toolbox)->tool;

  gtk_widget_set_sensitive (widget, tool != TOOL_FILL && tool != TOOL_PICK);
}

static void
hf_brush_size_class_init (HfBrushSizeClass *class)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class),
                                               EDITOR_RESOURCE ("brush-size.ui"));
}

static void
hf_brush_size_init (HfBrushSize *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
