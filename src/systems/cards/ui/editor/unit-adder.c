#include "config.h"

#include "systems/cards/ui/editor/unit-adder.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/edit/unit-templates.h"
#include "widgets/dialogs.h"
#include "widgets/editor/watch.h"

struct _HfUnitAdder
{
  AdwBin parent_instance;
  GtkSpinButton *count;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (HfUnitAdder, hf_unit_adder, ADW_TYPE_BIN)

void
on_save_template (GtkWidget *window,
                  const char *action G_GNUC_UNUSED,
                  GVariant *parameter G_GNUC_UNUSED)
{
  HfToolbox *toolbox = toolbox_of (window);
  UnitId unit = hf_toolbox_get_selected (toolbox, SUBJECT_UNIT);
  g_autoptr (GError) error = NULL;

  if (unit == NOTHING_SELECTED)
    return;

  int index = unit_templates_save (hf_toolbox_get_scenario (toolbox), unit, &error);

  if (index >= 0)
    g_object_set (toolbox, "preset", N_UNIT_PRESETS + index, NULL);
  else
    dialog_tell (window, _ ("Cannot Change the Templates"), error->message);
}

static void
on_removal_answered (GtkWidget *widget, const char *response)
{
  HfToolbox *toolbox = toolbox_of (widget);
  g_autoptr (GError) error = NULL;

  if (toolbox == NULL || !g_str_equal (response, "delete"))
    return;

  int index = hf_toolbox_get_settings (toolbox)->preset - N_UNIT_PRESETS;

  if (index >= 0 && !unit_templates_remove (index, &error))
    dialog_tell (widget, _ ("Cannot Change the Templates"), error->message);
  g_object_set (toolbox, "preset", unit_templates_count () > 0 ? N_UNIT_PRESETS : 0, NULL);
}

static void
on_remove (GtkWidget *widget)
{
  const Answer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };

  dialog_ask (widget, _ ("Delete This Template?"),
              _ ("Units that were made from it stay as they are."), answers, on_removal_answered);
}

static void
on_add (HfUnitAdder *self)
{
  gtk_spin_button_update (self->count);
  hf_toolbox_add_units (toolbox_of (GTK_WIDGET (self)),
                        gtk_spin_button_get_value_as_int (self->count));
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  gtk_widget_set_visible (HF_UNIT_ADDER (widget)->remove,
                          hf_toolbox_get_settings (toolbox)->preset >= N_UNIT_PRESETS);
}

static void
hf_unit_adder_class_init (HfUnitAdderClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               EDITOR_RESOURCE ("cards/unit-adder.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfUnitAdder, count);
  gtk_widget_class_bind_template_child (widget_class, HfUnitAdder, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
hf_unit_adder_init (HfUnitAdder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
