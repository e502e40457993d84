#include "config.h"

#include "systems/conquest/ui/conquest-setup.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/scenario/world.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"

#define ROW_ICON_SIZE 34
#define BRIEF_NOTES 2

static GtkWidget *
type_icon_new (const Scenario *scenario, int type, SideId side)
{
  GtkWidget *icon = hf_counter_icon_new_showing (counter_for_type (scenario, type, side));

  gtk_widget_set_size_request (icon, ROW_ICON_SIZE, ROW_ICON_SIZE);
  return icon;
}

/* The period's unit types, as a key to their counters. */
static void
add_unit_key (GtkBox *briefing, const Scenario *scenario)
{
  const Period *period = scenario_world (scenario)->period;
  GtkWidget *key = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", TRUE, "min-children-per-line", 2,
                                 "max-children-per-line", 4, "can-focus", FALSE, NULL);

  for (int type = 0; type < period->counts[AXIS_UNIT]; type++)
    {
      const PeriodType *unit = period_unit (period, type);
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
      GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", scenario_text (scenario, unit->name),
                                      "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 11,
                                      "xalign", 0.0, "hexpand", TRUE, NULL);

      gtk_box_append (GTK_BOX (box), type_icon_new (scenario, type, 0));
      gtk_box_append (GTK_BOX (box), name);
      gtk_widget_add_css_class (name, "caption");
      gtk_widget_set_tooltip_text (box, scenario_text (scenario, unit->help));
      gtk_flow_box_append (GTK_FLOW_BOX (key), box);
    }
  gtk_box_append (briefing, key);
}

/* For a scenario with no briefing. Xconq's often have their story in their period's notes. */
static void
add_stand_in (GtkBox *briefing, const Scenario *scenario)
{
  const World *world = scenario_world (scenario);
  const GPtrArray *notes = world->period->notes;

  if (world->conditions->len > 0)
    for (guint i = 0; i < MIN (notes->len, BRIEF_NOTES); i++)
      box_add_paragraphs (briefing, scenario_text (scenario, notes->pdata[i]));
  else
    box_add_paragraphs (
        briefing,
        scenario->grid.wraps
            ? _ ("Explore, take towns and set them building, until no other side is left. The world is round: its eastern edge joins its western one.")
            : _ ("Explore, take towns and set them building, until no other side is left."));
}

void
conquest_setup_brief (GtkBox *briefing, const Scenario *scenario)
{
  if (scenario->briefing[0] == '\0' && scenario->summary[0] == '\0')
    add_stand_in (briefing, scenario);
  if (scenario->sides->len > 0)
    add_unit_key (briefing, scenario);
}

GtkWidget *
conquest_setup_side_icon_new (const Scenario *scenario, SideId side)
{
  return type_icon_new (scenario, MAX (scenario_world (scenario)->period->first_unit, 0), side);
}

void
conquest_setup_describe_fog (AdwActionRow *row, const Scenario *scenario)
{
  gboolean all_seen = scenario_world (scenario)->period->all_seen;

  gtk_widget_set_sensitive (GTK_WIDGET (row), !all_seen);
  if (all_seen)
    adw_action_row_set_subtitle (row, _ ("In this period everything is always seen"));
  else
    adw_action_row_set_subtitle (row, scenario_world (scenario)->terrain_known
                                          ? _ ("The map is known, but enemies must be found")
                                          : _ ("The world must be explored, and enemies found"));
}

gboolean
conquest_setup_fog_hides_map (const Scenario *scenario)
{
  return !scenario_world (scenario)->terrain_known && !scenario_world (scenario)->period->all_seen;
}
