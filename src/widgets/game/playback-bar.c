#include "config.h"

#include "widgets/game/playback-bar.h"

#include <glib/gi18n-lib.h>

#include "widgets/labels.h"
#include "widgets/settings.h"

#define MAX_MARKS 16

struct _HfPlaybackBar
{
  GtkBox parent_instance;

  GtkWidget *replay_row;
  GtkScale *timeline;
  GtkWidget *branch_button;
  GtkWidget *back_button;
  GtkButton *play_button;
  GtkDropDown *speed;
  GtkDropDown *pause_at;
  GtkDropDown *viewer;
  GtkWidget *take_over;
  GMenu *take_over_menu;

  HfSession *session;
  SideMask out; /* who is left out of take_over_menu */
  GStrv names;  /* of the sides, as that and the viewer list them */
  gboolean updating;
  gboolean paused_for_focus;
};

G_DEFINE_FINAL_TYPE (HfPlaybackBar, hf_playback_bar, GTK_TYPE_BOX)

static guint
position (const HfPlaybackBar *self)
{
  return hf_session_get_events (self->session)->len;
}

/* While the present is shown the whole history is at hand, and so are the starts of its turns. */
static void
mark_turns (HfPlaybackBar *self)
{
  const GArray *events = hf_session_get_events (self->session);
  guint next = 0; /* Turns differ in length, so the marks are spaced by events. */

  gtk_scale_clear_marks (self->timeline);
  gtk_range_set_range (GTK_RANGE (self->timeline), 0, MAX (1, events->len));
  for (guint i = 0; i < events->len; i++)
    {
      const Event *event = &g_array_index (events, Event, i);

      if (event->role == ROLE_TURN && i >= next)
        {
          g_autofree char *number = g_strdup_printf ("%d", event->turn);

          /* With the turn's first card. */
          gtk_scale_add_mark (self->timeline, i + 2, GTK_POS_BOTTOM, number);
          next = i + events->len / MAX_MARKS;
        }
    }
}

/* Players can rename their sides. */
static GStrv
side_names (const View *view)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (SideId side = 0; side < (int) view_scenario (view)->sides->len; side++)
    g_strv_builder_add (names, view_side_name (view, side));
  return g_strv_builder_end (names);
}

static void
list_seats (HfPlaybackBar *self)
{
  g_menu_remove_all (self->take_over_menu);
  for (SideId side = 0; self->names[side] != NULL; side++)
    if (!(self->out & side_bit (side)))
      {
        g_autofree char *label = g_strdup_printf (_ ("%s side"), self->names[side]);

        menu_add_plain (self->take_over_menu, label, "playback.take-over",
                        g_variant_new_int32 (side));
      }
}

static void
list_views (HfPlaybackBar *self)
{
  g_autoptr (GtkStringList) views = gtk_string_list_new (NULL);

  for (SideId side = 0; self->names[side] != NULL; side++)
    /* Translators: the name of a side, such as "German". */
    gtk_string_list_take (views, g_strdup_printf (_ ("%s view"), self->names[side]));
  if (game_ui_for (hf_session_get_scenario (self->session))->shows_onlookers)
    gtk_string_list_append (views, _ ("Everything"));
  gtk_drop_down_set_model (self->viewer, G_LIST_MODEL (views));
}

static void
update_sides (HfPlaybackBar *self, const Frame *frame)
{
  g_auto (GStrv) old_names = self->names;
  SideMask old_out = self->out;

  self->names = side_names (frame->view);
  self->out = view_status (frame->view).out | frame->guests;

  gboolean renamed = old_names == NULL || !g_strv_equal ((const char *const *) old_names,
                                                         (const char *const *) self->names);

  if (renamed)
    list_views (self);
  if (renamed || self->out != old_out)
    list_seats (self);
}

/* The onlooker's view is listed after those of the sides. */
static guint
onlookers_place (const HfPlaybackBar *self)
{
  return hf_session_get_scenario (self->session)->sides->len;
}

static void
update (HfPlaybackBar *self)
{
  const Frame *frame = hf_session_get_frame (self->session);
  gboolean replay = hf_session_is_replay (self->session);
  gboolean paused = hf_session_is_paused (self->session);

  gtk_widget_set_visible (GTK_WIDGET (self), hf_session_has_playback (self->session));
  self->updating = TRUE;
  update_sides (self, frame);
  if (replay && !frame->past)
    mark_turns (self);
  if (replay)
    gtk_range_set_value (GTK_RANGE (self->timeline), position (self));
  gtk_drop_down_set_selected (self->viewer, view_side (frame->view) != SIDE_NONE
                                                ? (guint) view_side (frame->view)
                                                : onlookers_place (self));
  self->updating = FALSE;

  gtk_widget_set_visible (self->replay_row, replay);
  gtk_widget_set_visible (self->branch_button, frame->can_branch);
  gtk_widget_set_visible (self->back_button, replay);
  gtk_widget_set_visible (self->take_over, !replay);
  gtk_widget_set_visible (GTK_WIDGET (self->viewer),
                          (view_scenario (frame->view)->variants[VARIANT_FOG] ||
                           game_ui_for (view_scenario (frame->view))->shows_onlookers) &&
                              hf_session_may_watch_any (self->session));
  gtk_button_set_icon_name (self->play_button, paused ? "media-playback-start-symbolic"
                                                      : "media-playback-pause-symbolic");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "playback.back", replay);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "playback.branch",
                                 replay && view_status (frame->view).side != SIDE_NONE);
}

static gboolean
on_timeline (HfPlaybackBar *self, GtkScrollType scroll, double value)
{
  if (scroll == GTK_SCROLL_STEP_FORWARD || scroll == GTK_SCROLL_STEP_RIGHT ||
      scroll == GTK_SCROLL_STEP_UP)
    hf_session_step (self->session);
  else
    hf_session_seek (self->session, (guint) MAX (0, value + 0.5));
  return GDK_EVENT_STOP;
}

static void
on_viewer (HfPlaybackBar *self)
{
  guint place = gtk_drop_down_get_selected (self->viewer);

  if (!self->updating && self->session != NULL)
    hf_session_watch (self->session, place < onlookers_place (self) ? (SideId) place : SIDE_NONE);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HfPlaybackBar *self = HF_PLAYBACK_BAR (widget);
  HfSession *session = self->session;

  self->paused_for_focus = FALSE;
  if (g_str_equal (action, "playback.toggle"))
    hf_session_set_paused (session, !hf_session_is_paused (session));
  else if (g_str_equal (action, "playback.step"))
    hf_session_step (session);
  else if (g_str_equal (action, "playback.back"))
    hf_session_seek (session, MAX (position (self), 1) - 1);
  else if (g_str_equal (action, "playback.take-over"))
    hf_session_set_player (session, g_variant_get_int32 (parameter), PLAYER_PERSON);
  else
    hf_session_leave_replay (session, g_str_equal (action, "playback.branch"));
}

/* It is caught before the window gives it to the button that was last clicked. */
static gboolean
on_space (GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus != NULL &&
      (GTK_IS_EDITABLE (focus) || gtk_widget_get_native (focus) != gtk_widget_get_native (widget)))
    return FALSE;
  return gtk_widget_activate_action (widget, "playback.toggle", NULL);
}

static void
on_window_active (HfPlaybackBar *self, GParamSpec *spec G_GNUC_UNUSED, GtkWindow *window)
{
  gboolean pause = !gtk_window_is_active (window) && !hf_session_is_paused (self->session) &&
                   hf_session_has_playback (self->session) &&
                   g_settings_get_boolean (settings_get (), "pause-unfocused");

  if (pause || (self->paused_for_focus && gtk_window_is_active (window)))
    {
      self->paused_for_focus = pause;
      hf_session_set_paused (self->session, pause);
    }
}

void
hf_playback_bar_attach (HfPlaybackBar *self, HfSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
hf_playback_bar_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hf_playback_bar_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (on_window_active), widget);
}

static void
hf_playback_bar_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  HF_PLAYBACK_BAR (widget)->updating = TRUE;
  GTK_WIDGET_CLASS (hf_playback_bar_parent_class)->unroot (widget);
}

static void
hf_playback_bar_finalize (GObject *object)
{
  g_strfreev (HF_PLAYBACK_BAR (object)->names);
  G_OBJECT_CLASS (hf_playback_bar_parent_class)->finalize (object);
}

static void
hf_playback_bar_class_init (HfPlaybackBarClass *class)
{
  static const char *const actions[] = { "playback.toggle", "playback.step", "playback.back",
                                         "playback.branch", "playback.leave" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_playback_bar_finalize;
  widget_class->root = hf_playback_bar_root;
  widget_class->unroot = hf_playback_bar_unroot;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  gtk_widget_class_install_action (widget_class, "playback.take-over", "i", on_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, replay_row);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, branch_button);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, back_button);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, speed);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, pause_at);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, viewer);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, take_over);
  gtk_widget_class_bind_template_child (widget_class, HfPlaybackBar, take_over_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_timeline);
  gtk_widget_class_bind_template_callback (widget_class, on_viewer);
}

static void
hf_playback_bar_init (HfPlaybackBar *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_space, 0),
                        gtk_callback_action_new (on_space, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  settings_bind_choice ("speed", G_OBJECT (self->speed));
  settings_bind_choice ("pause-at", G_OBJECT (self->pause_at));
}
