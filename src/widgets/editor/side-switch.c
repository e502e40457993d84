#include "config.h"

#include "widgets/editor/side-switch.h"

#include <glib/gi18n-lib.h>

#include "widgets/editor/watch.h"
#include "widgets/labels.h"

/* The longest name, in characters, that fits when three share a line. */
#define SHORT_NAME 8

struct _HfSideSwitch
{
  GtkBox parent_instance;
  GtkLabel *names[MAX_SIDES + 1];
  int count;
  int per_line;
};

G_DEFINE_FINAL_TYPE (HfSideSwitch, hf_side_switch, GTK_TYPE_BOX)

/* The neutrals come after the sides. */
static void
make_buttons (HfSideSwitch *self, int n_sides, int count, int per_line)
{
  box_empty (GTK_BOX (self));
  self->count = count;
  self->per_line = per_line;
  for (int i = 0; i < count; i++)
    {
      if (i % per_line == 0)
        {
          GtkWidget *line = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

          gtk_widget_add_css_class (line, "linked");
          gtk_box_append (GTK_BOX (self), line);
        }
      self->names[i] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 1, NULL);
      gtk_box_append (GTK_BOX (gtk_widget_get_last_child (GTK_WIDGET (self))),
                      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", self->names[i],
                                    "action-target",
                                    g_variant_new_int32 (i < n_sides ? i : SIDE_NONE),
                                    "action-name", "tools.side", NULL));
    }
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfSideSwitch *self = HF_SIDE_SWITCH (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  int n_sides = (int) scenario->sides->len;
  int count = n_sides + (hf_toolbox_get_lowest_side (toolbox) == SIDE_NONE);
  int per_line = count == 4 ? 2 : 3;

  for (SideId side = 0; side < n_sides; side++)
    if (g_utf8_strlen (scenario_side_name (scenario, side), -1) > SHORT_NAME)
      per_line = 2;
  if (count != self->count || per_line != self->per_line)
    make_buttons (self, n_sides, count, per_line);
  for (int i = 0; i < count; i++)
    {
      const char *name = i < n_sides ? scenario_side_name (scenario, i) : _ ("Neutral");

      gtk_label_set_label (self->names[i], name);
      widget_set_accessible_label (gtk_widget_get_parent (GTK_WIDGET (self->names[i])), name);
    }
}

static void
hf_side_switch_class_init (HfSideSwitchClass *class G_GNUC_UNUSED)
{
}

static void
hf_side_switch_init (HfSideSwitch *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
