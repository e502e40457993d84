#include "config.h"

#include "systems/conquest/ui/editor/cargo-button.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

struct _HfCargoButton
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (HfCargoButton, hf_cargo_button, ADW_TYPE_BIN)

static void
fill_menu (GtkMenuButton *button, gpointer data G_GNUC_UNUSED)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (button));
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  TypeMask room = placement_room (scenario, hf_toolbox_get_selected (toolbox, SUBJECT_PLACEMENT));
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int type = 0; type < scenario_world (scenario)->period->counts[AXIS_UNIT]; type++)
    if (room & TYPE_BIT (type))
      menu_add_plain (menu, scenario_type_name (scenario, AXIS_UNIT, type), "cargo.add",
                      g_variant_new_int32 (type));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  const Period *period = scenario_world (scenario)->period;
  int unit = hf_toolbox_get_settings (toolbox)->tool == TOOL_PLACEMENT
                 ? hf_toolbox_get_selected (toolbox, SUBJECT_PLACEMENT)
                 : NOTHING_SELECTED;
  gboolean carries = FALSE;

  for (int type = 0; unit != NOTHING_SELECTED && type < period->counts[AXIS_UNIT]; type++)
    carries |= period->capacity[type][world_unit (scenario_world (scenario), unit)->type] > 0;
  gtk_widget_set_visible (widget, carries);
  gtk_widget_set_sensitive (widget, carries && placement_room (scenario, unit) != 0);
}

static void
on_add (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *type)
{
  hf_toolbox_add_cargo (toolbox_of (widget), g_variant_get_int32 (type));
}

static void
hf_cargo_button_class_init (HfCargoButtonClass *class)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "cargo.add", "i", on_add);
}

static void
hf_cargo_button_init (HfCargoButton *self)
{
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add Cargo"), NULL);

  widget_set_accessible_label (GTK_WIDGET (button), gtk_menu_button_get_label (button));
  gtk_menu_button_set_create_popup_func (button, fill_menu, NULL, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (button));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
