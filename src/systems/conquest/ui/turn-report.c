#include "config.h"

#include "systems/conquest/ui/turn-report.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/digest.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"
#include "widgets/settings.h"

/* Of one topic. The rest are counted, and left to the log. */
#define MOST_LINES 40
/* How much it leaves free round the selected unit, in map units. */
#define CLEARANCE (2 * HEX_SPACING)
#define MARGIN 8 /* as in its style */
#define LEAST_HEIGHT 120
#define LEAST_WIDTH 260
#define MOST_WIDTH 360
/* How far it keeps from the middle of the map, where units come up. */
#define FREE_MIDDLE 85

struct _HfTurnReport
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkEventControllerMotion *motion;

  HfConquestBoard *board;
  GSimpleAction *action;
  View *last_views[MAX_SIDES]; /* in which each side's person could act */
  View *view;                  /* that the lines were made from, or NULL */
  GArray *lines;               /* of DigestLine */
  gboolean kept;               /* open, by the player's wish */
  gboolean covered;            /* by the build list, when the player last came to act */
  guint tick;
};

G_DEFINE_FINAL_TYPE (HfTurnReport, hf_turn_report, GTK_TYPE_BOX)

/* Rows */

static const char *
heading_of (Topic topic)
{
  const char *const headings[N_TOPICS] = {
    [TOPIC_PLACES_LOST] = _ ("Towns Lost"),
    [TOPIC_UNITS_LOST] = _ ("Units Lost"),
    [TOPIC_GAINS] = _ ("Gains"),
    [TOPIC_ENEMIES] = _ ("New Enemies"),
    [TOPIC_IDLE] = _ ("Idle Towns"),
    [TOPIC_SIDES] = _ ("War and Peace"),
    [TOPIC_FIGHTS] = _ ("Other Fights"),
    [TOPIC_OTHER] = _ ("Other News"),
  };

  return headings[topic];
}

static GtkWidget *
add_row (HfTurnReport *self, GtkWidget *child, gboolean activatable)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", activatable,
                                 "focusable", activatable, "focus-on-click", FALSE, NULL);

  gtk_list_box_append (self->list, row);
  return row;
}

static void
add_heading (HfTurnReport *self, Topic topic)
{
  GtkWidget *label = label_new_wrapped (heading_of (topic), "caption-heading");

  gtk_widget_add_css_class (label, topic <= TOPIC_UNITS_LOST ? "error" : "dim-label");
  gtk_widget_add_css_class (add_row (self, label, FALSE), "topic");
}

static void
add_line (HfTurnReport *self, DigestLine *line)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *icon = hf_counter_icon_new ();
  GtkWidget *label = label_new_wrapped (line->text, NULL);
  g_autofree char *markup =
      line->place != NULL
          ? g_markup_printf_escaped ("%s <span alpha=\"65%%\">· %s</span>", line->text, line->place)
          : g_markup_escape_text (line->text, -1);

  if (line->about.type != TYPE_NONE)
    {
      Counter counter =
          counter_for_type (self->board->scenario, line->about.type, line->about.side);

      hf_counter_icon_set (HF_COUNTER_ICON (icon), &counter);
    }
  gtk_widget_add_css_class (icon, "small");
  gtk_widget_set_valign (icon, GTK_ALIGN_START);
  g_object_set (label, "label", markup, "use-markup", TRUE, "hexpand", TRUE, NULL);
  gtk_box_append (box, icon);
  gtk_box_append (box, label);

  GtkWidget *row = add_row (self, GTK_WIDGET (box), line->to != HEX_NONE);

  widget_set_accessible_label (row, gtk_label_get_text (GTK_LABEL (label)));
  g_object_set_data (G_OBJECT (row), "line", line);
}

static void
add_topic (HfTurnReport *self, Topic topic)
{
  int count = 0;

  for (guint i = 0; i < self->lines->len; i++)
    {
      DigestLine *line = &g_array_index (self->lines, DigestLine, i);

      if (line->topic != topic)
        continue;
      if (count == 0)
        add_heading (self, topic);
      if (count++ < MOST_LINES)
        add_line (self, line);
    }
  if (count > MOST_LINES)
    {
      g_autofree char *rest = g_strdup_printf (
          ngettext ("And %d more", "And %d more", count - MOST_LINES), count - MOST_LINES);

      add_row (self, label_new_wrapped (rest, "dim-label"), FALSE);
    }
}

/* Where it stands */

static void
place (HfTurnReport *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const HfConquestBoard *board = self->board;
  GtkWidget *map = GTK_WIDGET (board->map);

  if (!gtk_widget_get_visible (widget))
    return;

  Point at =
      hf_map_view_to_widget (board->map, layout_centre (&board->scenario->grid, board->focus));
  double clearance = CLEARANCE * hf_map_view_get_zoom (board->map);
  int width = CLAMP (gtk_widget_get_width (map) / 2 - FREE_MIDDLE, LEAST_WIDTH, MOST_WIDTH);
  int height = 0;

  gtk_widget_set_size_request (widget, width, -1);
  gtk_widget_measure (GTK_WIDGET (self->list), GTK_ORIENTATION_VERTICAL, width - 2 * MARGIN,
                      &height, NULL, NULL, NULL);
  height = MIN (height, MAX (LEAST_HEIGHT, gtk_widget_get_height (map) / 2));
  gtk_widget_set_size_request (GTK_WIDGET (self->scroller), -1, height);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);

  gboolean in_the_way = board->selected != UNIT_NONE && at.x > -clearance && at.y > -clearance &&
                        at.x < MIN (width + clearance, gtk_widget_get_width (map) / 2.0 - 1) &&
                        at.y < height + clearance;

  /* Start and end are swapped in right-to-left text, but the map is not mirrored. */
  GtkAlign corner = in_the_way == (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
                        ? GTK_ALIGN_START
                        : GTK_ALIGN_END;

  /* It stays where it is while the player is clicking through its lines. */
  if (corner == gtk_widget_get_halign (widget) ||
      (self->kept && gtk_event_controller_motion_contains_pointer (self->motion)))
    return;
  gtk_widget_set_halign (widget, corner);
  gtk_widget_queue_resize (widget);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  HF_TURN_REPORT (widget)->tick = 0;
  place (HF_TURN_REPORT (widget));
  return G_SOURCE_REMOVE;
}

/* The camera also changes while the window is being laid out, when nothing may be moved. */
static void
place_soon (HfTurnReport *self)
{
  if (self->tick == 0 && gtk_widget_get_visible (GTK_WIDGET (self)))
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
show (HfTurnReport *self, gboolean shown)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!shown && gtk_widget_get_visible (widget))
    {
      hf_stage_point_at (self->board->stage, HEX_NONE, HEX_NONE);
      if (gtk_widget_get_focus_child (widget) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self->board->map));
    }
  self->kept &= shown;
  gtk_widget_set_visible (widget, shown);
  g_simple_action_set_state (self->action, g_variant_new_boolean (shown));
  place (self);
}

/* Following the game */

static void
clear (HfTurnReport *self)
{
  GtkListBoxRow *row = NULL;

  show (self, FALSE);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->lines, g_array_unref);
  g_clear_pointer (&self->view, view_unref);
  g_simple_action_set_enabled (self->action, FALSE);
}

static void
open_turn (HfTurnReport *self, const View *before)
{
  const HfConquestBoard *board = self->board;
  gboolean has_news = FALSE;

  clear (self);
  self->view = view_ref (board->view);
  self->lines = digest_make (board->view, before, hf_session_get_events (board->session));
  label_printf (self->title, _ ("Report for Turn %d"), view_status (board->view).turn);
  for (Topic topic = 0; topic < N_TOPICS; topic++)
    add_topic (self, topic);
  for (guint i = 0; i < self->lines->len; i++)
    has_news |= !g_array_index (self->lines, DigestLine, i).routine;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  g_simple_action_set_enabled (self->action, TRUE);
  show (self, has_news && g_settings_get_boolean (settings_get (), "open-report"));
}

static void
update (HfTurnReport *self)
{
  const HfConquestBoard *board = self->board;
  SideId side = view_side (board->view);
  int turn = view_status (board->view).turn;

  if (self->view != NULL && (!conquest_board_is_deciding (board) || side != view_side (self->view)))
    clear (self);
  if (self->view != NULL && !self->kept && !self->covered && self->last_views[side] != board->view)
    show (self, FALSE);
  if (hf_session_can_act (board->session) && self->last_views[side] != board->view)
    {
      g_autoptr (View) before = self->last_views[side];

      self->last_views[side] = view_ref (board->view);
      if (before != NULL && view_status (before).turn != turn)
        open_turn (self, view_status (before).turn < turn ? before : NULL);
      else if (self->view == NULL)
        {
          open_turn (self, NULL);
          if (before != NULL)
            show (self, FALSE);
        }
    }
  if (hf_session_can_act (board->session))
    self->covered = conquest_board_wants_product (board);
  place (self);
}

/* The player */

static const DigestLine *
point_at (HfTurnReport *self, GtkListBoxRow *row)
{
  const DigestLine *line = row != NULL ? g_object_get_data (G_OBJECT (row), "line") : NULL;

  hf_stage_point_at (self->board->stage, line != NULL ? line->from : HEX_NONE,
                     line != NULL ? line->to : HEX_NONE);
  return line;
}

static void
on_motion (HfTurnReport *self, double x G_GNUC_UNUSED, double y)
{
  point_at (self, gtk_list_box_get_row_at_y (self->list, (int) y));
}

static void
on_leave (HfTurnReport *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  point_at (self, NULL);
  place (self);
}

static void
on_activated (HfTurnReport *self, GtkListBoxRow *row)
{
  const DigestLine *line = point_at (self, row);
  const Unit *unit = side_state_unit (self->board->known->side_state, line->about.id);

  self->kept = TRUE;
  if (unit != NULL && unit->type == line->about.type)
    gtk_widget_activate_action (GTK_WIDGET (self), "table.select", "i", unit->id);
  hf_map_view_look_at (self->board->map, unit != NULL ? unit->hex : line->to, 0);
}

static void
on_toggle (HfTurnReport *self)
{
  self->kept = TRUE;
  show (self, !gtk_widget_get_visible (GTK_WIDGET (self)));
}

/* The widget */

void
turn_report_attach (HfConquestBoard *board, GActionMap *actions)
{
  HfTurnReport *self = g_object_new (HF_TYPE_TURN_REPORT, NULL);

  self->board = g_object_ref (board);
  self->action = g_simple_action_new_stateful ("report", NULL, g_variant_new_boolean (FALSE));
  g_simple_action_set_enabled (self->action, FALSE);
  g_action_map_add_action (actions, G_ACTION (self->action));
  hf_stage_add_overlay (board->stage, GTK_WIDGET (self));
  g_signal_connect_object (self->action, "activate", G_CALLBACK (on_toggle), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "camera-changed", G_CALLBACK (place_soon), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
hf_turn_report_finalize (GObject *object)
{
  HfTurnReport *self = HF_TURN_REPORT (object);

  for (SideId side = 0; side < MAX_SIDES; side++)
    g_clear_pointer (&self->last_views[side], view_unref);
  g_clear_pointer (&self->view, view_unref);
  g_clear_pointer (&self->lines, g_array_unref);
  g_clear_object (&self->action);
  g_clear_object (&self->board);
  G_OBJECT_CLASS (hf_turn_report_parent_class)->finalize (object);
}

static void
hf_turn_report_class_init (HfTurnReportClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_turn_report_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/conquest/turn-report.ui");
  gtk_widget_class_bind_template_child (widget_class, HfTurnReport, title);
  gtk_widget_class_bind_template_child (widget_class, HfTurnReport, scroller);
  gtk_widget_class_bind_template_child (widget_class, HfTurnReport, list);
  gtk_widget_class_bind_template_child (widget_class, HfTurnReport, motion);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
hf_turn_report_init (HfTurnReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
