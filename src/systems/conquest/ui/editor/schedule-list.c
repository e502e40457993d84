#include "config.h"

#include "systems/conquest/ui/editor/schedule-list.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/render/conquest-counter.h"
#include "widgets/editor/list-line.h"
#include "widgets/editor/watch.h"

#define MAX_LINES 200

struct _HfScheduleList
{
  AdwPreferencesGroup parent_instance;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (HfScheduleList, hf_schedule_list, ADW_TYPE_PREFERENCES_GROUP)

static int
soonest_first (gconstpointer a, gconstpointer b, gpointer world)
{
  return world_unit (world, *(const int *) a)->turn - world_unit (world, *(const int *) b)->turn;
}

/* The placement of each line. */
static GArray *
list_arrivals (const World *world)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->turn > 0 && world_unit (world, i)->carrier == PLACEMENT_NONE)
      g_array_append_val (indices, i);
  g_array_sort_with_data (indices, soonest_first, (gpointer) world);
  g_array_set_size (indices, MIN (indices->len, MAX_LINES));
  return indices;
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfScheduleList *self = HF_SCHEDULE_LIST (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  g_autoptr (GArray) indices = list_arrivals (scenario_world (scenario));
  GtkListBoxRow *selected = NULL;

  gtk_widget_set_visible (widget, indices->len > 0);
  list_set_length (self->list, (int) indices->len);
  for (int i = 0; i < (int) indices->len; i++)
    {
      int index = g_array_index (indices, int, i);
      const Placement *unit = world_unit (scenario_world (scenario), index);
      HfListLine *line = list_line (self->list, i);
      g_autofree char *turn = g_strdup_printf (_ ("Turn %d"), unit->turn);

      hf_list_line_set_text (line, placement_title (scenario, index), turn);
      hf_list_line_set_color (line, unit->side != SIDE_NONE
                                        ? scenario_side (scenario, unit->side)->color
                                        : NEUTRAL_COLOR);
      if (index == hf_toolbox_get_selected (toolbox, SUBJECT_PLACEMENT))
        selected = GTK_LIST_BOX_ROW (line);
    }
  gtk_list_box_select_row (self->list, selected);
}

static void
on_activated (GtkWidget *widget, GtkListBoxRow *row)
{
  HfToolbox *toolbox = toolbox_of (widget);
  const World *world = scenario_world (hf_toolbox_get_scenario (toolbox));
  g_autoptr (GArray) indices = list_arrivals (world);
  int index = g_array_index (indices, int, gtk_list_box_row_get_index (row));

  gtk_widget_activate_action (widget, "editor.show-hex", "i", world_unit (world, index)->hex);
  hf_toolbox_select (toolbox, SUBJECT_PLACEMENT, index);
}

static void
hf_schedule_list_class_init (HfScheduleListClass *class G_GNUC_UNUSED)
{
}

static void
hf_schedule_list_init (HfScheduleList *self)
{
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), _ ("Reinforcements"));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->list));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_activated), self);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
