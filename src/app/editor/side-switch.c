#include "app/editor/side-switch.h"

#include "app/editor/watch.h"
#include "app/labels.h"

struct _HfSideSwitch
{
  GtkBox parent_instance;
  GtkLabel *names[CARD_SIDES];
};

G_DEFINE_FINAL_TYPE (HfSideSwitch, hf_side_switch, GTK_TYPE_BOX)

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      GtkLabel *label = HF_SIDE_SWITCH (widget)->names[side];
      const char *name = scenario_side (hf_toolbox_get_scenario (toolbox), side)->name;

      gtk_label_set_label (label, name);
      widget_set_accessible_label (gtk_widget_get_parent (GTK_WIDGET (label)), name);
    }
}

static void
hf_side_switch_class_init (HfSideSwitchClass *class G_GNUC_UNUSED)
{
}

static void
hf_side_switch_init (HfSideSwitch *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      self->names[side] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                        "max-width-chars", 1, NULL);
      gtk_box_append (GTK_BOX (self),
                      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", self->names[side],
                                    "action-target", g_variant_new_int32 (side), "action-name",
                                    "tools.side", NULL));
    }
  toolbox_watch (GTK_WIDGET (self), refresh);
}
