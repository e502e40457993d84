/* A list box that holds only the latest lines. GTK 4.8's list view and text view would hold them
 * all, but both lose their place, with warnings, when lines of unequal height come and go. */
#include "widgets/game/log-panel.h"

#include "widgets/labels.h"

#define PAGE_LINES 100

struct _HfLogPanel
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *earlier_button;
  GtkListBox *list;

  HfSession *session;
  HfStage *stage;
  GArray *sources; /* for each line, the index of its event */
  guint first;     /* the first line that has a row */
  guint end;       /* and the line after the last */
  guint tick;
  int frames_to_follow;
};

G_DEFINE_FINAL_TYPE (HfLogPanel, hf_log_panel, GTK_TYPE_BOX)

static const Event *
event_of (const HfLogPanel *self, guint line)
{
  return &g_array_index (hf_session_get_events (self->session), Event,
                         g_array_index (self->sources, guint, line));
}

static char *
sentence_for (const HfLogPanel *self, const Event *event)
{
  const View *view = hf_session_get_frame (self->session)->view;

  return game_ui_for (view_scenario (view))->describe (view, event);
}

/* Pointing */

static void
on_leave (HfLogPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    hf_stage_point_at (self->stage, HEX_NONE, HEX_NONE);
}

/* Returns the hex that the line is mostly about. */
static HexId
point_at (HfLogPanel *self, GtkListBoxRow *row)
{
  const Event *event = event_of (self, self->first + gtk_list_box_row_get_index (row));
  HexId from = event->from;
  HexId to = event->to;

  hf_stage_point_at (self->stage, from, to);
  return to != HEX_NONE ? to : from;
}

static void
on_motion (HfLogPanel *self, double x G_GNUC_UNUSED, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->list, (int) y);

  if (row != NULL)
    point_at (self, row);
}

static void
on_activated (HfLogPanel *self, GtkListBoxRow *row)
{
  hf_map_view_reveal (hf_stage_get_map (self->stage), point_at (self, row));
}

/* Rows */

static GtkWidget *
row_new (const HfLogPanel *self, guint line)
{
  const Event *event = event_of (self, line);
  const View *view = hf_session_get_frame (self->session)->view;
  GtkWidget *mark = game_ui_for (view_scenario (view))->mark_new (view, event);
  g_autofree char *sentence = sentence_for (self, event);
  g_autofree char *whole = g_strjoin (", ", sentence, gtk_widget_get_tooltip_text (mark), NULL);
  GtkWidget *text = label_new_wrapped (sentence, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);

  widget_set_class (text, "heading",
                    event->role == ROLE_TURN || event->role == ROLE_PHASE ||
                        event->role == ROLE_END || event->role == ROLE_RESIGNATION);
  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (GTK_BOX (box), mark);
  gtk_box_append (GTK_BOX (box), text);
  widget_set_accessible_label (row, whole);
  return row;
}

static void
remove_row (HfLogPanel *self, guint index)
{
  gtk_list_box_remove (self->list,
                       GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) index)));
}

static void
show_from (HfLogPanel *self, guint first)
{
  for (; self->first < first; self->first++)
    remove_row (self, 0);
  while (self->first > first)
    gtk_list_box_prepend (self->list, row_new (self, --self->first));
  gtk_widget_set_visible (self->earlier_button, first > 0);
}

static guint
page_before (guint line)
{
  return line > PAGE_LINES ? line - PAGE_LINES : 0;
}

static void
on_earlier (HfLogPanel *self)
{
  show_from (self, page_before (self->first));
}

/* New rows have their height only after the next frame's layout. */
static gboolean
follow (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  HfLogPanel *self = HF_LOG_PANEL (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  if (--self->frames_to_follow > 0)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_following (HfLogPanel *self)
{
  self->frames_to_follow = 2;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), follow, NULL, NULL);
}

/* Drops the lines of the events from @first_event on. */
static void
cut_back (HfLogPanel *self, guint first_event)
{
  guint kept = self->sources->len;

  for (; kept > 0 && g_array_index (self->sources, guint, kept - 1) >= first_event; kept--)
    if (kept > self->first && kept <= self->end)
      remove_row (self, kept - 1 - self->first);
  g_array_set_size (self->sources, kept);
  self->first = MIN (self->first, kept);
  self->end = MIN (self->end, kept);
}

static void
add_line (HfLogPanel *self, guint index)
{
  guint count = self->sources->len;

  /* A turn in which nothing happened needs no heading. */
  if (count > 0 && event_of (self, count - 1)->role == ROLE_TURN &&
      g_array_index (hf_session_get_events (self->session), Event, index).role == ROLE_TURN)
    cut_back (self, g_array_index (self->sources, guint, count - 1));
  g_array_append_val (self->sources, index);
}

static void
on_logged (HfLogPanel *self, guint first_event)
{
  const GArray *events = hf_session_get_events (self->session);
  guint before = self->end;
  g_autofree char *latest = NULL;

  cut_back (self, first_event);

  for (guint i = first_event; i < events->len; i++)
    {
      g_autofree char *sentence = sentence_for (self, &g_array_index (events, Event, i));

      if (sentence == NULL)
        continue;
      add_line (self, i);
      g_free (latest);
      latest = g_steal_pointer (&sentence);
    }
  if (latest == NULL && self->end == before)
    return;
  if (latest != NULL)
    hf_stage_describe_event (self->stage, latest);

  guint first = page_before (self->sources->len);

  show_from (self, MIN (first, self->end));
  self->first = first;
  for (guint line = MAX (first, self->end); line < self->sources->len; line++)
    gtk_list_box_append (self->list, row_new (self, line));
  self->end = self->sources->len;
  gtk_widget_set_visible (self->earlier_button, first > 0);

  on_leave (self);
  start_following (self);
}

/* The widget */

void
hf_log_panel_attach (HfLogPanel *self, HfSession *session, HfStage *stage)
{
  self->session = session;
  self->stage = stage;
  g_signal_connect_object (session, "logged", G_CALLBACK (on_logged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (start_following), self,
                           G_CONNECT_SWAPPED);
  on_logged (self, 0);
}

static void
hf_log_panel_finalize (GObject *object)
{
  g_array_unref (HF_LOG_PANEL (object)->sources);
  G_OBJECT_CLASS (hf_log_panel_parent_class)->finalize (object);
}

static void
hf_log_panel_class_init (HfLogPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_log_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/hexfront/Hexfront/log-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HfLogPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, HfLogPanel, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, HfLogPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier);
}

static void
hf_log_panel_init (HfLogPanel *self)
{
  self->sources = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
