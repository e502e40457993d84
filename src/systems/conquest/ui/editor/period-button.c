#include "config.h"

#include "systems/conquest/ui/editor/period-button.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/library.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/ui/editor/period-export.h"
#include "systems/conquest/ui/xconq-import.h"
#include "widgets/dialogs.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

struct _HfPeriodButton
{
  AdwBin parent_instance;
  Scenario *offered; /* while the user decides about its period */
};

G_DEFINE_FINAL_TYPE (HfPeriodButton, hf_period_button, ADW_TYPE_BIN)

static const char *
name_period (const Period *period)
{
  return scenario_text (&(Scenario){ .translatable = period->bundled }, period->name);
}

static void
on_answered (GtkWidget *owner, const char *response)
{
  g_autoptr (Scenario) model = g_steal_pointer (&HF_PERIOD_BUTTON (owner)->offered);
  HfToolbox *toolbox = toolbox_of (owner);

  if (model == NULL || toolbox == NULL || !g_str_equal (response, "replace"))
    return;

  Scenario *edited = scenario_copy (hf_toolbox_get_scenario (toolbox));
  g_strfreev (edit_take_period (edited, model));
  hf_toolbox_replace_world (toolbox, edited, _ ("Replace Period"));
}

static void
offer (GtkWidget *owner, const Scenario *model, const char *warnings)
{
  const Answer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", _ ("_Replace"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  HfPeriodButton *self = HF_PERIOD_BUTTON (owner);
  g_autoptr (Scenario) trial = scenario_copy (hf_toolbox_get_scenario (toolbox_of (owner)));
  g_auto (GStrv) changes = edit_take_period (trial, model);
  g_autofree char *lines = g_strjoinv ("\n", changes);
  g_autofree char *heading =
      g_strdup_printf (_ ("Replace the Period with “%s”?"),
                       scenario_text (model, scenario_world (model)->period->name));
  g_autofree char *list = g_strjoin ("\n\n", lines, warnings, NULL);

  g_clear_pointer (&self->offered, scenario_unref);
  self->offered = scenario_ref (model);
  dialog_ask_with_list (owner, heading,
                        _ ("All of the present period’s types and numbers are replaced."),
                        g_strstrip (list), answers, on_answered);
}

static Period *
read_bundled (const char *id)
{
  g_autoptr (Problems) problems = problems_new (id);
  g_autoptr (GFile) file = xconq_bundled_period (id);

  return xconq_read_period (file, NULL, problems);
}

static void
on_read (GtkWidget *owner, const Imported *imported)
{
  g_autofree char *problems = imported_describe (imported);

  if (imported->period != NULL)
    {
      g_autoptr (Scenario) model = world_for_period (imported->period);

      offer (owner, model, problems);
    }
  else if (!imported->declined)
    dialog_tell (owner, _ ("Could Not Read the Period"), problems);
}

static void
on_chosen (GtkWidget *owner, GFile *file)
{
  if (file != NULL)
    import_period (owner, file, on_read);
}

static void
on_bundled (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *id)
{
  g_autoptr (GFile) file = xconq_bundled_period (g_variant_get_string (id, NULL));

  on_chosen (widget, file);
}

static void
on_file (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  import_choose_period (widget, NULL, on_chosen);
}

static void
on_world_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) owner = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (Scenario) world = library_load_finish (result, &error);

  if (toolbox_of (owner) == NULL)
    return;
  if (world != NULL && world->part_type == &world_part)
    offer (owner, world, NULL);
  else
    dialog_tell (owner, _ ("Could Not Read the Period"),
                 error != NULL ? error->message
                               : _ ("That scenario is a battle. Only a world has a period."));
}

static void
on_world_chosen (GtkWidget *owner, GFile *file)
{
  if (file != NULL)
    library_load_async (file, NULL, on_world_read, g_object_ref (owner));
}

static void
on_world (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  dialog_open_file (widget, FILES_SCENARIOS, NULL, on_world_chosen);
}

static void
fill_menu (GtkMenuButton *button, gpointer data G_GNUC_UNUSED)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  for (int i = 0; bundled_periods[i] != NULL; i++)
    {
      g_autoptr (Period) period = read_bundled (bundled_periods[i]);

      if (period != NULL)
        menu_add_plain (menu, name_period (period), "period.bundled",
                        g_variant_new_string (bundled_periods[i]));
    }
  g_menu_append (menu, _ ("From a _Scenario…"), "period.world");
  g_menu_append (menu, _ ("From a _File…"), "period.file");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
hf_period_button_finalize (GObject *object)
{
  g_clear_pointer (&HF_PERIOD_BUTTON (object)->offered, scenario_unref);
  G_OBJECT_CLASS (hf_period_button_parent_class)->finalize (object);
}

static void
hf_period_button_class_init (HfPeriodButtonClass *class)
{
  G_OBJECT_CLASS (class)->finalize = hf_period_button_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "period.bundled", "s", on_bundled);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "period.file", NULL, on_file);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "period.world", NULL, on_world);
}

static void
hf_period_button_init (HfPeriodButton *self)
{
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Replace Period"), "hexpand", TRUE, NULL);
  GtkWidget *export = gtk_button_new_from_icon_name ("document-save-symbolic");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  widget_set_accessible_label (GTK_WIDGET (button), gtk_menu_button_get_label (button));
  gtk_menu_button_set_create_popup_func (button, fill_menu, NULL, NULL);
  control_set_name (export, _ ("Export the Period"));
  g_signal_connect_swapped (export, "clicked", G_CALLBACK (period_export), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (button));
  gtk_box_append (GTK_BOX (box), export);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  adw_bin_set_child (ADW_BIN (self), box);
}
