#include "config.h"

#include "systems/conquest/ui/editor/period-sheets.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/rules/validate.h"
#include "systems/conquest/scenario/world.h"
#include "systems/conquest/ui/editor/trait-grid.h"
#include "systems/conquest/ui/editor/word-sheet.h"
#include "widgets/counter-icon.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

#define SHEETS_KEY "hf-period-sheets"
#define FIGURE_COLUMNS 7

struct _HfPeriodSheets
{
  AdwBin parent_instance;
  GtkStack *tabs; /* weak */
  GtkStack *stack;
  GtkWidget *type_sheet;
  GtkWidget *word_sheet;
  HfCounterIcon *counter;
  GtkLabel *name;
  GtkLabel *help;
  GtkLabel *warning;
  GtkPopover *picker;
  GtkGrid *figures;
  GtkBox *groups;
  int type; /* that is shown */
};

G_DEFINE_FINAL_TYPE (HfPeriodSheets, hf_period_sheets, ADW_TYPE_BIN)

HfPeriodSheets *
hf_period_sheets_find (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), SHEETS_KEY);
}

void
hf_period_sheets_show_words (HfPeriodSheets *self)
{
  if (self->tabs != NULL)
    gtk_stack_set_visible_child_name (self->tabs, "words");
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfPeriodSheets *self = HF_PERIOD_SHEETS (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  int type = MAX (hf_toolbox_get_selected (toolbox, SUBJECT_UNIT_TYPE), 0);

  if (hf_toolbox_get_settings (toolbox)->tool != TOOL_PERIOD)
    return;

  const Period *period = scenario_world (scenario)->period;
  const char *help = period_unit (period, type)->help;
  Counter counter = counter_for_type (scenario, type, scenario->sides->len > 0 ? 0 : SIDE_NONE);

  if (type != self->type && self->tabs != NULL)
    gtk_stack_set_visible_child_name (self->tabs, "types");
  self->type = type;
  hf_counter_icon_set (self->counter, &counter);
  gtk_label_set_label (self->name, scenario_type_name (scenario, AXIS_UNIT, type));
  label_show (self->help, help[0] != '\0' ? scenario_text (scenario, help) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), type_is_untouchable (period, type));
}

static void
on_figure (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *figure)
{
  g_autofree char *icon = figure_icon_name (g_variant_get_int32 (figure));

  gtk_popover_popdown (HF_PERIOD_SHEETS (widget)->picker);
  hf_toolbox_set_type_icon (toolbox_of (widget), icon);
}

static void
fill_picker (HfPeriodSheets *self)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (self->figures)) != NULL)
    return;
  for (Figure figure = FIGURE_NONE + 1; figure < N_FIGURES; figure++)
    {
      GtkWidget *icon = hf_counter_icon_new_showing (counter_for_figure (figure, NEUTRAL_COLOR));
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", icon, "has-frame", FALSE, NULL);
      int place = (int) figure - 1;

      control_set_name (button, figure_title (figure));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", figure);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "type.figure");
      gtk_grid_attach (self->figures, button, place % FIGURE_COLUMNS, place / FIGURE_COLUMNS, 1, 1);
    }
}

static void
follow_tabs (HfPeriodSheets *self)
{
  gboolean words =
      self->tabs != NULL && g_strcmp0 (gtk_stack_get_visible_child_name (self->tabs), "words") == 0;

  gtk_stack_set_visible_child (self->stack, words ? self->word_sheet : self->type_sheet);
}

static void
hf_period_sheets_set_property (GObject *object,
                               guint id G_GNUC_UNUSED,
                               const GValue *value,
                               GParamSpec *spec G_GNUC_UNUSED)
{
  HfPeriodSheets *self = HF_PERIOD_SHEETS (object);

  g_set_weak_pointer (&self->tabs, g_value_get_object (value));
  g_signal_connect_object (self->tabs, "notify::visible-child", G_CALLBACK (follow_tabs), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
hf_period_sheets_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (HF_PERIOD_SHEETS (widget)->stack));
}

static void
hf_period_sheets_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hf_period_sheets_parent_class)->root (widget);
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), SHEETS_KEY, widget);
}

static void
hf_period_sheets_unroot (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), SHEETS_KEY, NULL);
  g_clear_weak_pointer (&HF_PERIOD_SHEETS (widget)->tabs);
  GTK_WIDGET_CLASS (hf_period_sheets_parent_class)->unroot (widget);
}

static void
hf_period_sheets_class_init (HfPeriodSheetsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = hf_period_sheets_set_property;
  widget_class->grab_focus = hf_period_sheets_grab_focus;
  widget_class->root = hf_period_sheets_root;
  widget_class->unroot = hf_period_sheets_unroot;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1,
                                   g_param_spec_object ("tabs", NULL, NULL, GTK_TYPE_STACK,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_type_ensure (HF_TYPE_WORD_SHEET);
  gtk_widget_class_install_action (widget_class, "type.figure", "i", on_figure);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EDITOR_RESOURCE ("conquest/period-sheets.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, stack);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, type_sheet);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, word_sheet);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, counter);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, name);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, help);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, warning);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, picker);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, figures);
  gtk_widget_class_bind_template_child (widget_class, HfPeriodSheets, groups);
  gtk_widget_class_bind_template_callback (widget_class, fill_picker);
}

static void
hf_period_sheets_init (HfPeriodSheets *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const TraitGroup *group = trait_groups; group->title != NULL; group++)
    gtk_box_append (self->groups, hf_trait_grid_new (group));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
