#include "config.h"

#include "widgets/editor/problem-list.h"

#include <glib/gi18n-lib.h>

#include "editor/check.h"
#include "widgets/editor/list-line.h"
#include "widgets/editor/watch.h"

/* The check waits this long after an edit, so that a drag on a large map stays smooth. */
#define PAUSE_MS 150
#define MAX_LINES 200

struct _HfProblemList
{
  AdwBin parent_instance;
  GtkListBox *list;
  GtkImage *icon;
  GtkLabel *heading;
  Scenario *checked;
  Problems *problems;
  guint pause;
};

G_DEFINE_FINAL_TYPE (HfProblemList, hf_problem_list, ADW_TYPE_BIN)

static const Problem *
problem_at (HfProblemList *self, int position)
{
  return &g_array_index (self->problems->items, Problem, position);
}

static void
show_heading (HfProblemList *self)
{
  guint count = self->problems->items->len;
  gboolean blocked = problems_have_errors (self->problems);
  g_autofree char *some = g_strdup_printf (
      blocked
          ? ngettext ("Not ready to play: %u problem", "Not ready to play: %u problems", count)
          : ngettext ("Ready to play, with %u warning", "Ready to play, with %u warnings", count),
      count);

  gtk_label_set_text (self->heading, count > 0 ? some : _ ("Ready to play"));
  gtk_widget_set_visible (GTK_WIDGET (self->icon), !blocked);
}

static void
check (HfProblemList *self)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox_of (GTK_WIDGET (self)));

  g_clear_handle_id (&self->pause, g_source_remove);
  if (scenario == self->checked)
    return;
  g_clear_pointer (&self->checked, scenario_unref);
  g_clear_pointer (&self->problems, problems_free);
  self->checked = scenario_ref (scenario);
  self->problems = check_scenario (scenario);

  int count = MIN ((int) self->problems->items->len, MAX_LINES);
  list_set_length (self->list, count);
  for (int i = 0; i < count; i++)
    {
      gboolean is_error = problem_at (self, i)->severity == SEVERITY_ERROR;
      HexId hex = problem_at (self, i)->hex;

      hf_list_line_set_text (list_line (self->list, i), problem_at (self, i)->message,
                             hex != HEX_NONE ? grid_name (&scenario->grid, hex).text : "");
      hf_list_line_set_icon (list_line (self->list, i),
                             is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic",
                             is_error ? "error" : "warning");
    }
  show_heading (self);
}

static void
on_pause (gpointer data)
{
  HfProblemList *self = data;

  self->pause = 0;
  check (self);
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfProblemList *self = HF_PROBLEM_LIST (widget);

  g_clear_handle_id (&self->pause, g_source_remove);
  if (hf_toolbox_get_scenario (toolbox) != self->checked)
    self->pause = g_timeout_add_once (self->checked != NULL ? PAUSE_MS : 0, on_pause, self);
}

static void
go_to (HfProblemList *self, const Problem *problem)
{
  check_go_to (toolbox_of (GTK_WIDGET (self)), problem);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.show-hex", "i", problem->hex);
}

static void
on_activated (HfProblemList *self, GtkListBoxRow *row)
{
  int position = gtk_list_box_row_get_index (row);

  check (self);
  if (position < (int) self->problems->items->len)
    go_to (self, problem_at (self, position));
}

gboolean
hf_problem_list_check (HfProblemList *self, GError **error)
{
  check (self);
  if (!problems_have_errors (self->problems))
    return TRUE;
  g_set_error_literal (error, PROBLEM_ERROR, PROBLEM_ERROR_INVALID, problem_at (self, 0)->message);
  go_to (self, problem_at (self, 0));
  return FALSE;
}

static void
hf_problem_list_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&HF_PROBLEM_LIST (widget)->pause, g_source_remove);
  GTK_WIDGET_CLASS (hf_problem_list_parent_class)->unroot (widget);
}

static void
hf_problem_list_finalize (GObject *object)
{
  HfProblemList *self = HF_PROBLEM_LIST (object);

  g_clear_pointer (&self->checked, scenario_unref);
  g_clear_pointer (&self->problems, problems_free);
  G_OBJECT_CLASS (hf_problem_list_parent_class)->finalize (object);
}

static void
hf_problem_list_class_init (HfProblemListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_problem_list_finalize;
  widget_class->unroot = hf_problem_list_unroot;
  gtk_widget_class_set_template_from_resource (widget_class, EDITOR_RESOURCE ("problem-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfProblemList, list);
  gtk_widget_class_bind_template_child (widget_class, HfProblemList, icon);
  gtk_widget_class_bind_template_child (widget_class, HfProblemList, heading);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
hf_problem_list_init (HfProblemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
