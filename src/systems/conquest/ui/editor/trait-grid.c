#include "config.h"

#include "systems/conquest/ui/editor/trait-grid.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/scenario/world.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

#define NAME_CHARS 18
#define COLUMN_WIDTH 70

typedef struct
{
  GtkWidget *widget; /* an entry, or a check button for a flag */
  const Trait *trait;
  int other;
  char shown[16];
} Control;

struct _HfTraitGrid
{
  AdwBin parent_instance;
  const TraitGroup *group;
  GtkGrid *grid;
  GArray *controls; /* of Control, row by row */
  int rows;
  int type; /* that is shown */
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (HfTraitGrid, hf_trait_grid, ADW_TYPE_BIN)

static void refresh (GtkWidget *widget, HfToolbox *toolbox);

static int
count_rows (const TraitGroup *group, const Period *period)
{
  return group->axis != AXIS_NONE ? period->counts[group->axis] : 1;
}

static const char *
read_control (const Control *control)
{
  if (GTK_IS_CHECK_BUTTON (control->widget))
    return gtk_check_button_get_active (GTK_CHECK_BUTTON (control->widget)) ? "1" : "";
  return gtk_editable_get_text (GTK_EDITABLE (control->widget));
}

/* Passes on what the user has changed, which is in one control at most. */
static void
take (HfTraitGrid *self)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));

  for (guint i = 0; toolbox != NULL && !self->busy && i < self->controls->len; i++)
    {
      Control *control = &g_array_index (self->controls, Control, i);

      if (g_str_equal (read_control (control), control->shown))
        continue;
      trait_set (control->trait, toolbox, self->type, control->other, read_control (control));
      refresh (GTK_WIDGET (self), toolbox);
      return;
    }
}

static void
on_take (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  take (HF_TRAIT_GRID (widget));
}

static GtkWidget *
make_control (HfTraitGrid *self, const Trait *trait)
{
  if (word_find (trait->word)->kind == WORD_FLAG)
    {
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);

      g_signal_connect_object (check, "toggled", G_CALLBACK (take), self, G_CONNECT_SWAPPED);
      return check;
    }

  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 5, "xalign",
                                   0.5, "enable-undo", FALSE, "truncate-multiline", TRUE,
                                   "placeholder-text", trait->offset > 0 ? _ ("never") : "–", NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (entry, "activate", G_CALLBACK (take), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (take), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (entry, focus);
  return entry;
}

static GtkWidget *
make_heading (const Trait *trait)
{
  return g_object_new (GTK_TYPE_LABEL, "label", _ (trait->title), "wrap", TRUE, "justify",
                       GTK_JUSTIFY_CENTER, "max-width-chars", 8, "width-request", COLUMN_WIDTH,
                       "valign", GTK_ALIGN_END, "css-classes", (const char *[]){ "caption", NULL },
                       NULL);
}

/* With no axis the traits stand two to a line, and otherwise each is a column. */
static void
add_control (HfTraitGrid *self, int place, int other)
{
  const Trait *trait = &self->group->traits[place];
  Control control = { make_control (self, trait), trait, other, "" };

  g_array_append_val (self->controls, control);
  if (self->group->axis == AXIS_NONE)
    {
      GtkWidget *title = label_new_wrapped (_ (trait->title), NULL);

      gtk_widget_set_hexpand (title, TRUE);
      gtk_widget_set_margin_start (title, place % 2 * 18);
      gtk_grid_attach (self->grid, title, place % 2 * 2, place / 2, 1, 1);
      gtk_grid_attach (self->grid, control.widget, place % 2 * 2 + 1, place / 2, 1, 1);
      return;
    }
  if (other == 0)
    gtk_grid_attach (self->grid, make_heading (trait), place + 1, 0, 1, 1);
  if (place == 0)
    gtk_grid_attach (self->grid,
                     g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", NAME_CHARS, NULL),
                     0, other + 1, 1, 1);
  gtk_grid_attach (self->grid, control.widget, place + 1, other + 1, 1, 1);
}

static void
lay_out (HfTraitGrid *self, int rows)
{
  g_array_set_size (self->controls, 0);
  while (gtk_widget_get_first_child (GTK_WIDGET (self->grid)) != NULL)
    gtk_grid_remove (self->grid, gtk_widget_get_first_child (GTK_WIDGET (self->grid)));
  self->rows = rows;
  for (int other = 0; other < rows; other++)
    for (int place = 0; self->group->traits[place].title != NULL; place++)
      add_control (self, place, other);
  gtk_widget_set_visible (GTK_WIDGET (self), rows > 0);
}

/* A zero is left blank, so that what the type can do stands out. */
static void
show_control (HfTraitGrid *self, Control *control, const Scenario *scenario)
{
  const Trait *trait = control->trait;
  int value = trait_get (trait, scenario_world (scenario)->period, self->type, control->other);
  g_autoptr (GString) name = g_string_new (_ (trait->title));

  control->shown[0] = '\0';
  if (value != 0)
    g_snprintf (control->shown, sizeof control->shown, "%d%s", value,
                word_find (trait->word)->kind == WORD_PERCENT ? "%" : "");
  if (GTK_IS_CHECK_BUTTON (control->widget))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control->widget), value != 0);
  else if (!g_str_equal (read_control (control), control->shown))
    gtk_editable_set_text (GTK_EDITABLE (control->widget), control->shown);
  if (self->group->axis != AXIS_NONE)
    phrases_add (name, "%s", scenario_type_name (scenario, self->group->axis, control->other));
  if (g_strcmp0 (gtk_widget_get_tooltip_text (control->widget), name->str) != 0)
    control_set_name (control->widget, name->str);
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfTraitGrid *self = HF_TRAIT_GRID (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);

  if (hf_toolbox_get_settings (toolbox)->tool != TOOL_PERIOD)
    return;

  int rows = count_rows (self->group, scenario_world (scenario)->period);

  self->busy = TRUE;
  self->type = MAX (hf_toolbox_get_selected (toolbox, SUBJECT_UNIT_TYPE), 0);
  if (rows != self->rows)
    lay_out (self, rows);
  for (int other = 0; self->group->axis != AXIS_NONE && other < rows; other++)
    gtk_label_set_label (GTK_LABEL (gtk_grid_get_child_at (self->grid, 0, other + 1)),
                         scenario_type_name (scenario, self->group->axis, other));
  for (guint i = 0; i < self->controls->len; i++)
    show_control (self, &g_array_index (self->controls, Control, i), scenario);
  self->busy = FALSE;
}

static void
hf_trait_grid_finalize (GObject *object)
{
  g_array_unref (HF_TRAIT_GRID (object)->controls);
  G_OBJECT_CLASS (hf_trait_grid_parent_class)->finalize (object);
}

static void
hf_trait_grid_class_init (HfTraitGridClass *class)
{
  G_OBJECT_CLASS (class)->finalize = hf_trait_grid_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "sheet.take", NULL, on_take);
}

static void
hf_trait_grid_init (HfTraitGrid *self)
{
  self->controls = g_array_new (FALSE, FALSE, sizeof (Control));
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 6, NULL);
  self->rows = -1;
}

GtkWidget *
hf_trait_grid_new (const TraitGroup *group)
{
  HfTraitGrid *self = g_object_new (HF_TYPE_TRAIT_GRID, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  self->group = group;
  gtk_box_append (box, label_new_wrapped (_ (group->title), "heading"));
  gtk_box_append (box, GTK_WIDGET (self->grid));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  toolbox_watch (GTK_WIDGET (self), refresh);
  return GTK_WIDGET (self);
}
