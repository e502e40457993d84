#include "config.h"

#include "systems/conquest/ui/editor/generate-panel.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/ui/world-options.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

/* What the thread works on. */
typedef struct
{
  Scenario *base;
  WorldPlan plan;
  WorldStyle style;
  gboolean keeps_map;
  Problems *problems;
} WorldJob;

struct _HfGeneratePanel
{
  AdwBin parent_instance;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *sides;
  GtkSpinButton *seed;
  GtkCheckButton *uneven;
  HfWorldOptions *options;
  GtkWidget *busy;
  GtkLabel *failure;
  WorldPlan seen;            /* the scenario's size and sides, which the form follows */
  gboolean made_teams;       /* the last world's alliances came from the form */
  GCancellable *cancellable; /* while a job runs */
};

G_DEFINE_FINAL_TYPE (HfGeneratePanel, hf_generate_panel, ADW_TYPE_BIN)

static void start (HfGeneratePanel *self, gboolean keeps_map);

static void
job_free (WorldJob *job)
{
  scenario_unref (job->base);
  problems_free (job->problems);
  g_free (job);
}

static void
run_job (GTask *task,
         gpointer source G_GNUC_UNUSED,
         gpointer data,
         GCancellable *cancellable G_GNUC_UNUSED)
{
  WorldJob *job = data;

  g_task_return_pointer (
      task, world_generate (job->base, job->plan, &job->style, job->keeps_map, job->problems),
      (GDestroyNotify) scenario_unref);
}

static void
stop (HfGeneratePanel *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  gtk_widget_set_visible (self->busy, FALSE);
}

/* The designer's own alliances stay, unless teams replace them. */
static void
take_world (HfGeneratePanel *self, const WorldJob *job, Scenario *world)
{
  gboolean has_teams = world_style_has_teams (&job->style, job->plan.n_sides);

  if (self->made_teams && !has_teams)
    scenario_world (world)->stances = (Stances){ 0 };
  self->made_teams = has_teams;
  hf_toolbox_replace_world (toolbox_of (GTK_WIDGET (self)), world,
                            job->keeps_map ? _ ("Settle This Map") : _ ("Generate World"));
  if (job->problems->items->len > 0)
    label_show (self->failure, g_array_index (job->problems->items, Problem, 0).message);
}

static void
on_finished (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  HfGeneratePanel *self = data;
  const WorldJob *job = g_task_get_task_data (G_TASK (result));

  /* The panel may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));
  g_autoptr (Scenario) world = g_task_propagate_pointer (G_TASK (result), NULL);
  stop (self);
  /* An edit that was made meanwhile must not be lost. */
  if (job->base != hf_toolbox_get_scenario (toolbox))
    start (self, job->keeps_map);
  else if (world == NULL)
    label_show (self->failure, g_array_index (job->problems->items, Problem, 0).message);
  else
    take_world (self, job, g_steal_pointer (&world));
}

static int
read_number (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

static void
start (HfGeneratePanel *self, gboolean keeps_map)
{
  WorldJob *job = g_new (WorldJob, 1);

  stop (self);
  gtk_spin_button_update (self->sides);
  *job = (WorldJob){ scenario_ref (hf_toolbox_get_scenario (toolbox_of (GTK_WIDGET (self)))),
                     { read_number (self->width), read_number (self->height),
                       read_number (self->sides), read_number (self->seed),
                       gtk_check_button_get_active (self->uneven) },
                     hf_world_options_get_style (self->options),
                     keeps_map,
                     problems_new (NULL) };
  self->cancellable = g_cancellable_new ();

  /* The task must not own the panel: the thread may be the last to let go of it. */
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_finished, self);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, run_job);
  label_show (self->failure, NULL);
  gtk_widget_set_visible (self->busy, TRUE);
}

static void
on_generate (HfGeneratePanel *self)
{
  start (self, FALSE);
}

static void
on_next (HfGeneratePanel *self)
{
  gtk_spin_button_set_value (self->seed, read_number (self->seed) + 1);
  start (self, FALSE);
}

static void
on_settle (HfGeneratePanel *self)
{
  start (self, TRUE);
}

static void
on_shape_changed (HfGeneratePanel *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  hf_world_options_show_sides (self->options, gtk_spin_button_get_value_as_int (self->sides),
                               hf_toolbox_get_scenario (toolbox_of (GTK_WIDGET (self))));
  hf_world_options_show_map (self->options, TRUE, gtk_check_button_get_active (self->uneven));
}

static void
follow (GtkSpinButton *spin, int *seen, int value)
{
  if (*seen != value)
    gtk_spin_button_set_value (spin, value);
  *seen = value;
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfGeneratePanel *self = HF_GENERATE_PANEL (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);

  follow (self->width, &self->seen.width, scenario->grid.width);
  follow (self->height, &self->seen.height, scenario->grid.height);
  follow (self->sides, &self->seen.n_sides, (int) scenario->sides->len);
  on_shape_changed (self);
  label_show (self->failure, NULL);
}

static void
hf_generate_panel_unroot (GtkWidget *widget)
{
  stop (HF_GENERATE_PANEL (widget));
  GTK_WIDGET_CLASS (hf_generate_panel_parent_class)->unroot (widget);
}

static void
hf_generate_panel_class_init (HfGeneratePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unroot = hf_generate_panel_unroot;
  g_type_ensure (HF_TYPE_WORLD_OPTIONS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EDITOR_RESOURCE ("conquest/generate-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfGeneratePanel, width);
  gtk_widget_class_bind_template_child (widget_class, HfGeneratePanel, height);
  gtk_widget_class_bind_template_child (widget_class, HfGeneratePanel, sides);
  gtk_widget_class_bind_template_child (widget_class, HfGeneratePanel, seed);
  gtk_widget_class_bind_template_child (widget_class, HfGeneratePanel, uneven);
  gtk_widget_class_bind_template_child (widget_class, HfGeneratePanel, options);
  gtk_widget_class_bind_template_child (widget_class, HfGeneratePanel, busy);
  gtk_widget_class_bind_template_child (widget_class, HfGeneratePanel, failure);
  gtk_widget_class_bind_template_callback (widget_class, on_generate);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_shape_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_settle);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
hf_generate_panel_init (HfGeneratePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
