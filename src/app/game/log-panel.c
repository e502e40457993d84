#include "app/game/log-panel.h"

#include "app/labels.h"
#include "app/playing-card.h"

#define SETTLING_FRAMES 3

struct _HfLogPanel
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *lines;

  HfSession *session;
  HfStage *stage;
  guint tick;
  int settling;    /* frames for which to keep to the end */
  GArray *sources; /* for each line, the index of its event */
};

G_DEFINE_FINAL_TYPE (HfLogPanel, hf_log_panel, GTK_TYPE_BOX)

static const Event *
event_of (const HfLogPanel *self, guint line)
{
  const GArray *events = hf_session_get_events (self->session);
  guint index = line < self->sources->len ? g_array_index (self->sources, guint, line) : G_MAXUINT;

  return index < events->len ? &g_array_index (events, Event, index) : NULL;
}

/* A list only guesses the height of rows that it has not laid out, so the end moves for a while. */
static gboolean
keep_to_end (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  HfLogPanel *self = HF_LOG_PANEL (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  if (--self->settling > 0)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_to_end (HfLogPanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                              self->sources->len - 1);
  self->settling = SETTLING_FRAMES;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), keep_to_end, NULL, NULL);
}

static void
on_logged (HfLogPanel *self, guint first)
{
  const GArray *events = hf_session_get_events (self->session);
  const Scenario *scenario = hf_session_get_scenario (self->session);
  g_autoptr (GPtrArray) added = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint before = self->sources->len;
  guint kept = before;

  while (kept > 0 && g_array_index (self->sources, guint, kept - 1) >= first)
    kept--;
  g_array_set_size (self->sources, kept);
  for (guint i = first; i < events->len; i++)
    {
      char *line = front_for (scenario)->describe (scenario, &g_array_index (events, Event, i));

      if (line == NULL)
        continue;
      g_ptr_array_add (added, line);
      g_array_append_val (self->sources, i);
    }
  if (kept == before && added->len == 0)
    return;

  gtk_selection_model_unselect_all (GTK_SELECTION_MODEL (self->selection));
  hf_stage_point_at (self->stage, HEX_NONE, HEX_NONE);
  gtk_string_list_splice (self->lines, kept, before - kept, (const char *const *) added->pdata);
  if (self->sources->len > 0)
    scroll_to_end (self);
  if (added->len > 0)
    hf_stage_describe_event (self->stage, added->pdata[added->len - 1]);
}

static void
on_selected (HfLogPanel *self)
{
  const Event *event = event_of (self, gtk_single_selection_get_selected (self->selection));

  hf_stage_point_at (self->stage, event != NULL ? event->from : HEX_NONE,
                     event != NULL ? event->to : HEX_NONE);
}

static void
on_leave (HfLogPanel *self)
{
  if (self->session != NULL)
    gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
}

static void
on_activate (HfLogPanel *self, guint line)
{
  const Event *event = event_of (self, line);

  if (event == NULL)
    return;
  hf_stage_point_at (self->stage, event->from, event->to);
  hf_map_view_reveal (hf_stage_get_map (self->stage),
                      event->to != HEX_NONE ? event->to : event->from);
}

static void
on_setup (HfLogPanel *self G_GNUC_UNUSED, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0,
                                               "width-chars", 4, NULL));
  gtk_box_append (GTK_BOX (row), label_new_wrapped ("", NULL));
  gtk_widget_add_css_class (gtk_widget_get_first_child (row), "heading");
  gtk_widget_set_hexpand (gtk_widget_get_last_child (row), TRUE);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (HfLogPanel *self, GtkListItem *item)
{
  const Event *event = event_of (self, gtk_list_item_get_position (item));
  GtkWidget *card = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *text = gtk_widget_get_next_sibling (card);

  if (event == NULL)
    return;

  Card drawn = event->kind == EVENT_JOKER ? CARD_JOKER : event->card;
  g_autofree char *name = drawn != CARD_NONE ? playing_card_label (drawn) : g_strdup ("");
  g_autofree char *spoken = drawn != CARD_NONE ? playing_card_spoken (drawn) : g_strdup (" ");

  gtk_label_set_text (GTK_LABEL (card), name);
  widget_set_accessible_label (card, spoken);
  widget_set_class (card, "red-card",
                    drawn != CARD_NONE && drawn != CARD_JOKER && card_is_red (drawn));
  gtk_label_set_text (GTK_LABEL (text),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
  widget_set_class (text, "heading", event->kind == EVENT_TURN || event->kind == EVENT_END);
  widget_set_class (text, "round", event->kind == EVENT_ROUND);
}

void
hf_log_panel_attach (HfLogPanel *self, HfSession *session, HfStage *stage)
{
  self->session = session;
  self->stage = stage;
  g_signal_connect_object (session, "logged", G_CALLBACK (on_logged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  on_logged (self, 0);
}

static void
hf_log_panel_unroot (GtkWidget *widget)
{
  HfLogPanel *self = HF_LOG_PANEL (widget);

  g_signal_handlers_disconnect_by_data (self->selection, self);
  self->session = NULL;
  GTK_WIDGET_CLASS (hf_log_panel_parent_class)->unroot (widget);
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
  widget_class->unroot = hf_log_panel_unroot;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/hexfront/Hexfront/log-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HfLogPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, HfLogPanel, list);
  gtk_widget_class_bind_template_child (widget_class, HfLogPanel, selection);
  gtk_widget_class_bind_template_child (widget_class, HfLogPanel, lines);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
hf_log_panel_init (HfLogPanel *self)
{
  self->sources = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
