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

/* Work on the file of templates, in a thread. With no scenario or name it only reads. */
typedef struct
{
  GtkWidget *owner;   /* weak */
  Scenario *scenario; /* whose unit is saved */
  UnitId unit;
  char *name; /* of the template that is removed */
} TemplateJob;

static void
run_job (GTask *task,
         gpointer source G_GNUC_UNUSED,
         gpointer data,
         GCancellable *cancellable G_GNUC_UNUSED)
{
  const TemplateJob *job = data;
  GError *error = NULL;
  GArray *list;

  if (job->scenario != NULL)
    list = unit_templates_save (job->scenario, job->unit, &error);
  else if (job->name != NULL)
    list = unit_templates_remove (job->name, &error);
  else
    list = unit_templates_read (&error);
  if (list != NULL)
    g_task_return_pointer (task, list, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

static int
kind_after (const TemplateJob *job, HfToolbox *toolbox)
{
  if (job->scenario != NULL)
    return N_UNIT_PRESETS + unit_templates_count () - 1;
  if (job->name != NULL)
    return unit_templates_count () > 0 ? N_UNIT_PRESETS : 0;
  return hf_toolbox_get_settings (toolbox)->preset;
}

/* What is wrong with the file is told only when it is to be changed. */
static void
on_job_done (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autofree TemplateJob *job = data;
  g_autoptr (GError) error = NULL;
  GArray *list = g_task_propagate_pointer (G_TASK (result), &error);
  HfToolbox *toolbox = job->owner != NULL ? toolbox_of (job->owner) : NULL;

  if (list != NULL)
    unit_templates_use (list);
  if (toolbox != NULL && list != NULL)
    g_object_set (toolbox, "preset", kind_after (job, toolbox), NULL);
  else if (toolbox != NULL && (job->scenario != NULL || job->name != NULL))
    dialog_tell (job->owner, _ ("Cannot Change the Templates"), error->message);
  g_clear_weak_pointer (&job->owner);
  g_clear_pointer (&job->scenario, scenario_unref);
  g_free (job->name);
  g_application_release (g_application_get_default ());
}

/* Takes the scenario and the name of @work. */
static void
start_job (GtkWidget *owner, TemplateJob work)
{
  TemplateJob *job = g_memdup2 (&work, sizeof work);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_job_done, job);

  g_set_weak_pointer (&job->owner, owner);
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
}

static void
on_map (GtkWidget *widget)
{
  start_job (widget, (TemplateJob){ 0 });
}

void
on_save_template (GtkWidget *window,
                  const char *action G_GNUC_UNUSED,
                  GVariant *parameter G_GNUC_UNUSED)
{
  HfToolbox *toolbox = toolbox_of (window);
  UnitId unit = hf_toolbox_get_selected (toolbox, SUBJECT_UNIT);

  if (unit != NOTHING_SELECTED)
    start_job (window, (TemplateJob){ .scenario = scenario_ref (hf_toolbox_get_scenario (toolbox)),
                                      .unit = unit });
}

static void
on_removal_answered (GtkWidget *widget, const char *response)
{
  HfToolbox *toolbox = toolbox_of (widget);

  if (toolbox == NULL || !g_str_equal (response, "delete"))
    return;

  int index = hf_toolbox_get_settings (toolbox)->preset - N_UNIT_PRESETS;

  if (index >= 0 && index < unit_templates_count ())
    start_job (widget, (TemplateJob){ .name = g_strdup (unit_templates_name (index)) });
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
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
