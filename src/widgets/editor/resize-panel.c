#include "config.h"

#include "widgets/editor/resize-panel.h"

#include <glib/gi18n-lib.h>

#include "widgets/editor/watch.h"

struct _HfResizePanel
{
  AdwBin parent_instance;
  GtkSpinButton *west;
  GtkSpinButton *east;
  GtkSpinButton *north;
  GtkSpinButton *south;
  GtkLabel *size;
  GtkLabel *losses;
  GtkWidget *apply;
};

G_DEFINE_FINAL_TYPE (HfResizePanel, hf_resize_panel, ADW_TYPE_BIN)

static guint changed_signal;

Margins
hf_resize_panel_get_margins (HfResizePanel *self)
{
  return (Margins){ gtk_spin_button_get_value_as_int (self->west),
                    gtk_spin_button_get_value_as_int (self->east),
                    gtk_spin_button_get_value_as_int (self->north),
                    gtk_spin_button_get_value_as_int (self->south) };
}

static char *
describe_losses (HfToolbox *toolbox, Margins margins)
{
  g_auto (GStrv) losses = hf_toolbox_resize_losses (toolbox, margins);

  return g_strjoinv ("\n", losses);
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfResizePanel *self = HF_RESIZE_PANEL (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  Margins margins = hf_resize_panel_get_margins (self);
  gboolean changes =
      margins.west != 0 || margins.east != 0 || margins.north != 0 || margins.south != 0;
  /* Translators: columns by rows. */
  g_autofree char *size =
      g_strdup_printf (_ ("%1$d × %2$d"), scenario->grid.width + margins.west + margins.east,
                       scenario->grid.height + margins.north + margins.south);
  g_autofree char *refusal = hf_toolbox_refuse_resize (toolbox, margins);
  g_autofree char *losses = changes && refusal == NULL ? describe_losses (toolbox, margins)
                                                       : g_strdup (refusal != NULL ? refusal : "");

  gtk_label_set_label (self->size, size);
  gtk_label_set_label (self->losses, losses);
  gtk_widget_set_visible (GTK_WIDGET (self->losses), losses[0] != '\0');
  gtk_widget_set_sensitive (self->apply, changes && refusal == NULL);
}

static void
on_margin (HfResizePanel *self)
{
  refresh (GTK_WIDGET (self), toolbox_of (GTK_WIDGET (self)));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_apply (HfResizePanel *self)
{
  GtkSpinButton *const spins[] = { self->west, self->east, self->north, self->south };
  Margins margins = hf_resize_panel_get_margins (self);

  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    gtk_spin_button_set_value (spins[i], 0);
  hf_toolbox_resize (toolbox_of (GTK_WIDGET (self)), margins);
}

static void
hf_resize_panel_class_init (HfResizePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  changed_signal = g_signal_new ("changed", HF_TYPE_RESIZE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, EDITOR_RESOURCE ("resize-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfResizePanel, west);
  gtk_widget_class_bind_template_child (widget_class, HfResizePanel, east);
  gtk_widget_class_bind_template_child (widget_class, HfResizePanel, north);
  gtk_widget_class_bind_template_child (widget_class, HfResizePanel, south);
  gtk_widget_class_bind_template_child (widget_class, HfResizePanel, size);
  gtk_widget_class_bind_template_child (widget_class, HfResizePanel, losses);
  gtk_widget_class_bind_template_child (widget_class, HfResizePanel, apply);
  gtk_widget_class_bind_template_callback (widget_class, on_margin);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
hf_resize_panel_init (HfResizePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
