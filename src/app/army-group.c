#include "config.h"

#include "app/army-group.h"

#include <glib/gi18n-lib.h>

#include "widgets/game/game-ui.h"
#include "widgets/labels.h"

/* A unit that came with losses. */
typedef struct
{
  Troop troop;
  int least; /* the steps that it came with */
  AdwActionRow *row;
  AdwBin *icon;
  GtkWidget *fewer;
  GtkWidget *more;
} Line;

struct _HfArmyGroup
{
  AdwPreferencesGroup parent_instance;

  CampaignProgress *progress;
  GArray *lines; /* of Line */
};

G_DEFINE_FINAL_TYPE (HfArmyGroup, hf_army_group, ADW_TYPE_PREFERENCES_GROUP)

static GtkWidget *
icon_new (const HfArmyGroup *self, const Troop *troop, int steps)
{
  const Scenario *scenario = progress_design (self->progress);

  return game_ui_for (scenario)->setup.troop_icon_new (scenario, troop->id, steps);
}

static void
update_line (const HfArmyGroup *self, const Line *line)
{
  int steps = progress_steps (self->progress, &line->troop);
  g_autofree char *state =
      g_strdup_printf (ngettext ("%1$d of %2$d step", "%1$d of %2$d steps", line->troop.steps),
                       steps, line->troop.steps);

  adw_action_row_set_subtitle (line->row, steps > 0 ? state : _ ("Destroyed, and will not fight"));
  adw_bin_set_child (line->icon, icon_new (self, &line->troop, MAX (steps, 1)));
  widget_set_class (GTK_WIDGET (line->icon), "dim-label", steps == 0);
  gtk_widget_set_sensitive (line->fewer, steps > line->least);
  gtk_widget_set_sensitive (line->more,
                            steps < line->troop.steps && self->progress->replacements > 0);
}

static char *
describe_replacements (const HfArmyGroup *self)
{
  int left = self->progress->replacements;

  if (self->lines->len == 0 && left == 0)
    return g_strdup (_ ("What a unit loses in one battle, it will lack in the next."));
  if (self->lines->len == 0)
    return g_strdup_printf (
        ngettext ("These units are at full strength, so you keep %d replacement for later.",
                  "These units are at full strength, so you keep %d replacements for later.", left),
        left);
  return g_strdup_printf (
      ngettext (
          "You have %d replacement. Each gives a unit back one step, and any that you do not spend are kept.",
          "You have %d replacements. Each gives a unit back one step, and any that you do not spend are kept.",
          left),
      left);
}

static void
update (HfArmyGroup *self)
{
  g_autofree char *note = describe_replacements (self);

  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self), note);
  for (guint i = 0; i < self->lines->len; i++)
    update_line (self, &g_array_index (self->lines, Line, i));
}

/* The focus is kept in the row when its button can do no more. */
static void
on_step (HfArmyGroup *self, GtkWidget *button)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);

      if (button != line->more && button != line->fewer)
        continue;
      progress_reinforce (self->progress, &line->troop, button == line->more ? 1 : -1);
      update (self);
      if (!gtk_widget_get_sensitive (button))
        gtk_widget_grab_focus (button == line->more ? line->fewer : line->more);
    }
}

static GtkWidget *
add_button (HfArmyGroup *self, AdwActionRow *row, const char *icon, const char *name)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  control_set_name (button, name);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "circular");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_step), self);
  adw_action_row_add_suffix (row, button);
  return button;
}

static void
add_line (HfArmyGroup *self, const Troop *troop)
{
  Line line = { .troop = *troop,
                .least = progress_steps (self->progress, troop),
                .row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL),
                .icon = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL) };

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (line.row),
                                 scenario_text (progress_design (self->progress), troop->name));
  adw_action_row_add_prefix (line.row, GTK_WIDGET (line.icon));
  line.fewer = add_button (self, line.row, "list-remove-symbolic", _ ("Take Back a Replacement"));
  line.more = add_button (self, line.row, "list-add-symbolic", _ ("Spend a Replacement"));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (line.row));
  g_array_append_val (self->lines, line);
}

/* Those at full strength need no more than their counters. */
static void
add_counter (HfArmyGroup *self, GtkFlowBox **counters, const Troop *troop)
{
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child",
                                   icon_new (self, troop, troop->steps), "focusable", FALSE, NULL);

  if (*counters == NULL)
    {
      *counters = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                "homogeneous", TRUE, "max-children-per-line", 12, "margin-top", 6,
                                "halign", GTK_ALIGN_START, NULL);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (*counters));
    }
  control_set_name (child, scenario_text (progress_design (self->progress), troop->name));
  gtk_flow_box_append (*counters, child);
}

void
hf_army_group_show (HfArmyGroup *self, CampaignProgress *progress)
{
  g_autoptr (GArray) troops = progress_troops (progress);
  GtkFlowBox *counters = NULL;

  self->progress = progress;
  for (guint i = 0; i < troops->len; i++)
    {
      const Troop *troop = &g_array_index (troops, Troop, i);

      if (progress_steps (progress, troop) < troop->steps)
        add_line (self, troop);
      else
        add_counter (self, &counters, troop);
    }
  update (self);
}

static void
hf_army_group_finalize (GObject *object)
{
  g_array_unref (HF_ARMY_GROUP (object)->lines);
  G_OBJECT_CLASS (hf_army_group_parent_class)->finalize (object);
}

static void
hf_army_group_class_init (HfArmyGroupClass *class)
{
  G_OBJECT_CLASS (class)->finalize = hf_army_group_finalize;
}

static void
hf_army_group_init (HfArmyGroup *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), _ ("Your Army"));
}
