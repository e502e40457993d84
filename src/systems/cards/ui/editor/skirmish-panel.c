#include "config.h"

#include "systems/cards/ui/editor/skirmish-panel.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/edit/card-tools.h"
#include "systems/cards/ui/skirmish-form.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

struct _HfSkirmishPanel
{
  AdwBin parent_instance;

  HfSkirmishForm *form;
  GtkSpinButton *seed;
  GtkWidget *busy;
  GtkLabel *failure;
  GCancellable *making;
};

G_DEFINE_FINAL_TYPE (HfSkirmishPanel, hf_skirmish_panel, ADW_TYPE_BIN)

static void
stop (HfSkirmishPanel *self)
{
  g_cancellable_cancel (self->making);
  g_clear_object (&self->making);
  gtk_widget_set_visible (self->busy, FALSE);
}

static void
on_made (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  Scenario *battle = skirmish_generate_finish (result, &error);
  HfSkirmishPanel *self = data;

  /* The panel may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  stop (self);
  if (battle != NULL)
    hf_toolbox_replace_battle (toolbox_of (GTK_WIDGET (self)), battle, _ ("Generate Battle"));
  else
    label_show (self->failure, error->message);
}

static void
on_generate (HfSkirmishPanel *self)
{
  stop (self);
  self->making = g_cancellable_new ();
  gtk_spin_button_update (self->seed);
  skirmish_generate_async (
      hf_skirmish_form_get_plan (self->form, gtk_spin_button_get_value_as_int (self->seed)),
      self->making, on_made, self);
  label_show (self->failure, NULL);
  gtk_widget_set_visible (self->busy, TRUE);
}

static void
on_next (HfSkirmishPanel *self)
{
  gtk_spin_button_update (self->seed);
  gtk_spin_button_spin (self->seed, GTK_SPIN_STEP_FORWARD, 1);
  on_generate (self);
}

/* A battle must not arrive on top of work that was begun with another tool. */
static void
hf_skirmish_panel_unmap (GtkWidget *widget)
{
  stop (HF_SKIRMISH_PANEL (widget));
  GTK_WIDGET_CLASS (hf_skirmish_panel_parent_class)->unmap (widget);
}

static void
hf_skirmish_panel_class_init (HfSkirmishPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unmap = hf_skirmish_panel_unmap;
  g_type_ensure (HF_TYPE_SKIRMISH_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EDITOR_RESOURCE ("cards/skirmish-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishPanel, form);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishPanel, seed);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishPanel, busy);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishPanel, failure);
  gtk_widget_class_bind_template_callback (widget_class, on_generate);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
hf_skirmish_panel_init (HfSkirmishPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
