/* A list box that holds only the latest lines. GTK 4.8's list view and text view would hold them
 * all, but both lose their place, with warnings, when lines of unequal height come and go. */
#include "widgets/game/log-panel.h"

#include "core/scenario/arrays.h"
#include "widgets/labels.h"

#define PAGE_LINES 100

typedef struct
{
  guint source;    /* the index of its event, or of the one that it follows */
  Event *inferred; /* or NULL */
} Line;

struct _HfLogPanel
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *earlier_button;
  GtkListBox *list;

  HfSession *session;
  HfStage *stage;
  GArray *lines;
  guint first;    /* the first line that has a row */
  guint end;      /* and the line after the last */
  View *view;     /* that was on show when nothing was last being played, */
  guint n_events; /* and how many there were then */
  guint tick;
  int frames_to_follow;
};

G_DEFINE_FINAL_TYPE (HfLogPanel, hf_log_panel, GTK_TYPE_BOX)

static void
line_clear (Line *line)
{
  g_free (line->inferred);
}

static guint
source_of (const HfLogPanel *self, guint line)
{
  return g_array_index (self->lines, Line, line).source;
}

static const Event *
event_of (const HfLogPanel *self, guint line)
{
  const Event *inferred = g_array_index (self->lines, Line, line).inferred;

  return inferred != NULL ? inferred
                          : &g_array_index (hf_session_get_events (self->session), Event,
                                            source_of (self, line));
}

static char *
sentence_for (const HfLogPanel *self, const Event *event)
{
  const View *view = hf_session_get_frame (self->session)->view;

  return game_ui_for (view_scenario (view))->describe (view, event);
}

/* For the line that starts with the event at @index. Sets @end to the index after its last. */
static char *
sentence_from (const HfLogPanel *self, guint index, guint *end)
{
  const GArray *events = hf_session_get_events (self->session);
  const View *view = hf_session_get_frame (self->session)->view;
  const GameUi *ui = game_ui_for (view_scenario (view));

  *end = index + 1;

  char *run = ui->describe_run != NULL ? ui->describe_run (view, events, index, end) : NULL;

  return run != NULL ? run : sentence_for (self, &g_array_index (events, Event, index));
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

/* The sentence after its mark. */
static void
fill_plainly (GtkListBoxRow *row, const View *view, const Event *event, const char *sentence)
{
  GtkWidget *mark = game_ui_for (view_scenario (view))->mark_new (view, event);
  g_autofree char *whole = g_strjoin (", ", sentence, gtk_widget_get_tooltip_text (mark), NULL);
  GtkWidget *text = label_new_wrapped (sentence, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  widget_set_class (text, "heading",
                    event->role == ROLE_TURN || event->role == ROLE_PHASE ||
                        event->role == ROLE_END || event->role == ROLE_RESIGNATION);
  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (GTK_BOX (box), mark);
  gtk_box_append (GTK_BOX (box), text);
  gtk_list_box_row_set_child (row, box);
  widget_set_accessible_label (GTK_WIDGET (row), whole);
}

static GtkWidget *
row_new (const HfLogPanel *self, guint line)
{
  const Event *event = event_of (self, line);
  const View *view = hf_session_get_frame (self->session)->view;
  const GameUi *ui = game_ui_for (view_scenario (view));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "focus-on-click", FALSE, NULL);

  if (ui->line_new == NULL)
    {
      guint end = 0;
      g_autofree char *sentence = g_array_index (self->lines, Line, line).inferred != NULL
                                      ? sentence_for (self, event)
                                      : sentence_from (self, source_of (self, line), &end);

      fill_plainly (GTK_LIST_BOX_ROW (row), view, event, sentence);
      return row;
    }

  GtkWidget *child =
      ui->line_new (view, event, hf_session_get_events (self->session), source_of (self, line));

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), child);
  gtk_widget_add_css_class (row, "short");
  widget_set_accessible_label (row, gtk_widget_get_tooltip_text (child));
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
  guint kept = self->lines->len;

  for (; kept > 0 && source_of (self, kept - 1) >= first_event; kept--)
    if (kept > self->first && kept <= self->end)
      remove_row (self, kept - 1 - self->first);
  g_array_set_size (self->lines, kept);
  self->first = MIN (self->first, kept);
  self->end = MIN (self->end, kept);
}

static void
add_line (HfLogPanel *self, guint index)
{
  guint count = self->lines->len;

  /* A turn in which nothing happened needs no heading. */
  if (count > 0 && event_of (self, count - 1)->role == ROLE_TURN &&
      g_array_index (hf_session_get_events (self->session), Event, index).role == ROLE_TURN)
    cut_back (self, source_of (self, count - 1));
  g_array_append_vals (self->lines, &(Line){ index, NULL }, 1);
}

static void
show_latest (HfLogPanel *self)
{
  guint first = page_before (self->lines->len);

  show_from (self, MIN (first, self->end));
  self->first = first;
  for (guint line = MAX (first, self->end); line < self->lines->len; line++)
    gtk_list_box_append (self->list, row_new (self, line));
  self->end = self->lines->len;
  gtk_widget_set_visible (self->earlier_button, first > 0);

  on_leave (self);
  start_following (self);
}

static void
on_logged (HfLogPanel *self, guint first_event)
{
  const GArray *events = hf_session_get_events (self->session);
  const GameUi *ui = game_ui_for (hf_session_get_scenario (self->session));
  guint before = self->end;
  g_autofree char *latest = NULL;

  if (ui->run_start != NULL)
    first_event = ui->run_start (events, first_event);
  cut_back (self, first_event);

  for (guint i = first_event, end = 0; i < events->len; i = end)
    {
      g_autofree char *sentence = sentence_from (self, i, &end);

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
  show_latest (self);
}

static void
on_changed (HfLogPanel *self)
{
  const Frame *frame = hf_session_get_frame (self->session);
  const GArray *events = hf_session_get_events (self->session);
  const GameUi *ui = game_ui_for (view_scenario (frame->view));

  if (ui->infer == NULL || hf_session_get_playing (self->session, NULL) != NULL)
    return;

  g_autoptr (GArray) news = g_array_new (FALSE, FALSE, sizeof (Event));
  g_autoptr (View) before = self->view;

  if (before != NULL && frame->kind == FRAME_ACTION && events->len > self->n_events &&
      view_side (before) == view_side (frame->view))
    ui->infer (before, frame->view, events, self->n_events, news);
  self->view = view_ref (frame->view);
  self->n_events = events->len;
  for (guint i = 0; i < news->len; i++)
    {
      Line line = { events->len - 1, g_memdup2 (&g_array_index (news, Event, i), sizeof (Event)) };
      g_autofree char *sentence = sentence_for (self, line.inferred);

      g_array_append_val (self->lines, line);
      hf_stage_describe_event (self->stage, sentence);
    }
  if (news->len > 0)
    show_latest (self);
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
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_logged (self, 0);
  on_changed (self);
}

static void
hf_log_panel_finalize (GObject *object)
{
  g_array_unref (HF_LOG_PANEL (object)->lines);
  g_clear_pointer (&HF_LOG_PANEL (object)->view, view_unref);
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
  self->lines = owning_array_new (sizeof (Line), (GDestroyNotify) line_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
}
