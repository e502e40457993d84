#include "config.h"

#include "systems/conquest/ui/schedule-button.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/rules/schedule.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/roster.h"
#include "widgets/labels.h"

#define MAX_ROWS 100

static const Arrival *
arrival_at (const GArray *schedule, guint index)
{
  return &g_array_index (schedule, Arrival, index);
}

static char *
describe_party (const HfConquestBoard *board, const GArray *schedule, guint first)
{
  g_autofree char *place = conquest_words_place (board->view, arrival_at (schedule, first)->hex);
  g_autoptr (GString) passengers = g_string_new (NULL);
  int counts[MAX_TYPES] = { 0 };

  for (guint i = first + 1; i < schedule->len && arrival_at (schedule, i)->carried; i++)
    counts[arrival_at (schedule, i)->type]++;
  for (int type = 0; type < board->period->counts[AXIS_UNIT]; type++)
    if (counts[type] > 0)
      phrases_add (passengers, C_ ("cost", "%d %s"), counts[type],
                   scenario_type_name (board->scenario, AXIS_UNIT, type));
  if (passengers->len == 0)
    /* Translators: where a unit will arrive: a town's name or a hex's number. */
    return g_strdup_printf (_ ("At %s"), place);
  /* Translators: the same, and a list such as "2 infantry". */
  return g_strdup_printf (_ ("At %s, carrying %s"), place, passengers->str);
}

static void
fill_list (GtkMenuButton *button, gpointer data)
{
  const HfConquestBoard *board = data;
  g_autoptr (GArray) schedule = schedule_known_to (board->known);
  GtkListBox *list = roster_fill (gtk_menu_button_get_popover (button), _ ("Reinforcements"),
                                  _ ("If its place is taken, a unit arrives as near as it can."));
  int rows = 0;

  for (guint i = 0; i < schedule->len && rows < MAX_ROWS; i++)
    {
      const Arrival *arrival = arrival_at (schedule, i);

      if (arrival->carried)
        continue;

      Counter counter = counter_for_type (board->scenario, arrival->type, arrival->side);
      g_autofree char *name = conquest_words_capitalise (
          conquest_words_unit_ref (board->view, arrival->type, arrival->side, NULL));
      g_autofree char *detail = describe_party (board, schedule, i);
      g_autofree char *turn = g_strdup_printf (_ ("Turn %d"), arrival->turn);

      roster_add (
          list, &(RosterRow){ &counter, name, detail, turn, NULL, "schedule.show", arrival->hex });
      rows++;
    }
}

static void
on_show (GtkMenuButton *button, GVariant *hex)
{
  const HfConquestBoard *board = g_object_get_data (G_OBJECT (button), "board");

  gtk_menu_button_popdown (button);
  hf_map_view_look_at (board->map, g_variant_get_int32 (hex), 0);
  hf_stage_point_at (board->stage, HEX_NONE, g_variant_get_int32 (hex));
}

/* The side's own come first, where it also knows of others'. */
static void
update (GtkMenuButton *button, const HfConquestBoard *board)
{
  g_autoptr (GArray) schedule = schedule_known_to (board->known);
  guint own = 0;

  gtk_widget_set_visible (GTK_WIDGET (button),
                          schedule->len > 0 && board->known->public_state.side != SIDE_NONE);
  while (own < schedule->len && arrival_at (schedule, own)->side != view_side (board->view))
    own++;

  int turns =
      own < schedule->len ? arrival_at (schedule, own)->turn - board->known->public_state.turn : 0;
  g_autofree char *label =
      turns > 0
          ? g_strdup_printf (
                ngettext ("Reinforcements in %d Turn", "Reinforcements in %d Turns", turns), turns)
          : g_strdup (_ ("Reinforcements"));

  if (g_strcmp0 (label, gtk_menu_button_get_label (button)) == 0)
    return;
  gtk_menu_button_set_label (button, label);
  widget_set_accessible_label (GTK_WIDGET (button), label);
}

GtkWidget *
schedule_button_new (HfConquestBoard *board)
{
  GtkWidget *popover = gtk_popover_new ();
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, "focus-on-click",
                                        FALSE, "has-frame", FALSE, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) show = g_simple_action_new ("show", G_VARIANT_TYPE_INT32);

  gtk_widget_add_css_class (GTK_WIDGET (button), "schedule");
  gtk_widget_add_css_class (popover, "roster");
  roster_return_focus (GTK_POPOVER (popover), GTK_WIDGET (board->map));
  g_object_set_data (G_OBJECT (button), "board", board);
  gtk_menu_button_set_create_popup_func (button, fill_list, board, NULL);
  g_signal_connect_object (show, "activate", G_CALLBACK (on_show), button, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (show));
  gtk_widget_insert_action_group (GTK_WIDGET (button), "schedule", G_ACTION_GROUP (actions));
  g_signal_connect_object (board, "changed", G_CALLBACK (update), button, G_CONNECT_SWAPPED);
  update (button, board);
  return GTK_WIDGET (button);
}
