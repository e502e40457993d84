#include "config.h"

#include "widgets/game/game-page.h"

#include <glib/gi18n-lib.h>

#include "widgets/dialogs.h"
#include "widgets/game/chat-button.h"
#include "widgets/game/guest-banner.h"
#include "widgets/game/invitations-window.h"
#include "widgets/game/log-panel.h"
#include "widgets/game/playback-bar.h"
#include "widgets/game/turn-alert.h"
#include "widgets/labels.h"
#include "widgets/player-choice.h"
#include "widgets/rules-window.h"

struct _HfGamePage
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  AdwHeaderBar *header;
  GtkMenuButton *players_button;
  GtkListBox *players;
  HfChatButton *chat;
  HfGuestBanner *banner;
  GtkStack *cover;
  AdwStatusPage *curtain;
  GtkWidget *curtain_button;
  HfStage *stage;
  HfPlaybackBar *playback;
  AdwBin *panel;
  HfLogPanel *log;
  GtkWidget *end_screen;
  GtkWidget *end_button;
  GtkLabel *verdict;
  AdwBin *summary;
  GtkLabel *seed;
  GtkLabel *offer_note;
  GtkButton *offer_button;
  GtkWidget *again_button;

  HfSession *session;
  GFile *file;
  GtkWindow *invitations;     /* weak */
  gboolean wants_invitations; /* to show them once they have come */
  gboolean was_over;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (HfGamePage, hf_game_page, GTK_TYPE_BOX)

static const Scenario *
scenario_of (const HfGamePage *self)
{
  return hf_session_get_scenario (self->session);
}

static const char *
side_name (const HfGamePage *self, SideId side)
{
  return view_side_name (hf_session_get_frame (self->session)->view, side);
}

static gboolean
hf_game_page_grab_focus (GtkWidget *widget)
{
  HfGamePage *self = HF_GAME_PAGE (widget);

  if (hf_session_get_curtain (self->session) != SIDE_NONE)
    return gtk_widget_grab_focus (self->curtain_button);
  if (gtk_widget_get_visible (self->end_screen))
    return gtk_widget_grab_focus (self->end_button);
  return gtk_widget_grab_focus (GTK_WIDGET (hf_stage_get_map (self->stage)));
}

/* Following the session */

static void
show_result (HfGamePage *self, gboolean shown)
{
  const Frame *frame = hf_session_get_frame (self->session);
  const GameUi *ui = game_ui_for (scenario_of (self));
  SideId winner = view_status (frame->view).winner;

  if (shown && ui->verdict != NULL)
    {
      g_autofree char *verdict = ui->verdict (frame->view);

      label_show (self->verdict, verdict);
    }
  else if (shown && winner == SIDE_NONE)
    label_show (self->verdict, _ ("Draw"));
  else if (shown)
    /* Translators: the name of a side, such as "German". */
    label_printf (self->verdict, _ ("%s victory"), side_name (self, winner));
  adw_bin_set_child (self->summary,
                     shown ? ui->summary_new (frame, hf_session_get_events (self->session)) : NULL);
  label_printf (self->seed, _ ("Seed %llu"), (unsigned long long) frame->seed);
  gtk_widget_set_visible (self->end_screen, shown);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
update_curtain (HfGamePage *self)
{
  SideId side = hf_session_get_curtain (self->session);
  const char *page = side != SIDE_NONE ? "curtain" : "table";

  if (g_str_equal (page, gtk_stack_get_visible_child_name (self->cover)))
    return;
  if (side != SIDE_NONE)
    {
      /* Translators: the name of a side, such as "German". */
      g_autofree char *title =
          g_strdup_printf (_ ("%s player, take the seat"), side_name (self, side));

      adw_status_page_set_title (self->curtain, title);
      /* Only now, since even a hidden icon of this size loads a large library for SVG. */
      adw_status_page_set_icon_name (self->curtain, "view-conceal-symbolic");
    }
  gtk_stack_set_visible_child_name (self->cover, page);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
update_actions (HfGamePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const Frame *frame = hf_session_get_frame (self->session);
  gboolean open = hf_session_get_curtain (self->session) == SIDE_NONE;
  gboolean seated = open && hf_session_is_seated (self->session);
  gboolean replay = hf_session_is_replay (self->session);
  gboolean guest = hf_session_is_guest (self->session);
  gboolean cut_off = guest && hf_session_get_contact (self->session)->contact != HOST_REACHED;
  gboolean may_save = !guest && (frame->guests == 0 || frame->finished);

  gtk_widget_action_set_enabled (widget, "game.save", may_save);
  gtk_widget_action_set_enabled (widget, "game.save-as", may_save);
  gtk_widget_action_set_enabled (widget, "game.invitations",
                                 hf_session_get_door (self->session) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->players_button), !guest);
  gtk_widget_action_set_enabled (widget, "game.undo", seated && frame->can_undo);
  gtk_widget_action_set_enabled (widget, "game.redo", seated && frame->can_redo);
  gtk_widget_action_set_enabled (widget, "game.resign", seated && !frame->finished && !cut_off);
  gtk_widget_action_set_enabled (widget, "game.replay",
                                 open && !replay && frame->length > 0 && !cut_off);
  gtk_widget_action_set_enabled (widget, "game.result", hf_session_is_over (self->session));
  gtk_widget_set_sensitive (GTK_WIDGET (self->players), open && !replay && !frame->finished);
}

static void
update_players (HfGamePage *self)
{
  self->updating = TRUE;
  for (SideId side = 0; side < (int) scenario_of (self)->sides->len; side++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->players, side);

      side_row_set_name (ADW_PREFERENCES_ROW (row), side_name (self, side));
      player_row_set (ADW_COMBO_ROW (row), hf_session_get_frame (self->session)->players[side]);
    }
  self->updating = FALSE;
}

static void
update (HfGamePage *self)
{
  const Frame *frame = hf_session_get_frame (self->session);
  g_autofree char *subtitle = game_ui_for (scenario_of (self))->subtitle (frame->view);

  adw_window_title_set_subtitle (self->title, subtitle);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->players)))
    update_players (self);
  update_actions (self);
  update_curtain (self);
  if (self->was_over != hf_session_is_over (self->session))
    {
      self->was_over = !self->was_over;
      show_result (self, self->was_over);
    }
}

static void
show_invitations (HfGamePage *self)
{
  self->wants_invitations = FALSE;
  gtk_menu_button_popdown (self->players_button);
  if (self->invitations == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->invitations)))
    g_set_weak_pointer (&self->invitations,
                        hf_invitations_window_new (
                            self->session, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))));
  gtk_window_present (self->invitations);
}

static void
on_door (HfGamePage *self)
{
  const Door *door = hf_session_get_door (self->session);

  update_actions (self);
  if (door != NULL && (self->wants_invitations || door->listen.host[0] == '\0'))
    show_invitations (self);
}

static void
on_notice (HfGamePage *self, const Notice *notice)
{
  const char *message = notice->text;
  GtkWidget *widget = GTK_WIDGET (self);

  switch (notice->kind)
    {
    case NOTICE_REFUSED:
      self->wants_invitations = FALSE;
      gtk_menu_button_popdown (self->players_button);
      update_players (self);
      hf_stage_warn (self->stage, message);
      break;
    case NOTICE_FAILED:
      dialog_tell (widget, _ ("The Computer Cannot Play"), message);
      break;
    case NOTICE_SAVED:
      dialog_toast (widget, _ ("Saved as “%s”"), message);
      break;
    case NOTICE_SAVE_FAILED:
      g_clear_object (&self->file);
      dialog_tell (widget, _ ("The Game Was Not Saved"), message);
      break;
    case NOTICE_AUTOSAVE_FAILED:
      dialog_tell (widget, _ ("The Game Is Not Being Autosaved"), message);
      break;
    case NOTICE_DOOR:
      on_door (self);
      break;
    case NOTICE_CONTACT:
      update_actions (self);
      break;
    default:
      break;
    }
}

static void
on_sound (HfSession *session G_GNUC_UNUSED, int sound)
{
  sound_play (sound);
}

/* Actions */

static void
on_player_chosen (HfGamePage *self, GParamSpec *spec G_GNUC_UNUSED, AdwComboRow *row)
{
  SideId side = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));

  if (self->updating)
    return;
  self->wants_invitations = g_str_equal (player_row_get (row), PLAYER_REMOTE) &&
                            !(hf_session_get_frame (self->session)->guests & side_bit (side));
  hf_session_set_player (self->session, side, player_row_get (row));
}

static void
on_invitations (GtkWidget *widget,
                const char *action G_GNUC_UNUSED,
                GVariant *parameter G_GNUC_UNUSED)
{
  show_invitations (HF_GAME_PAGE (widget));
}

static void
on_chat (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  hf_chat_button_open (HF_GAME_PAGE (widget)->chat);
}

static void
on_history (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  HfSession *session = HF_GAME_PAGE (widget)->session;

  hf_session_hurry (session);
  if (!hf_session_can_act (session))
    return;
  if (g_str_equal (action, "game.undo"))
    hf_session_undo (session);
  else
    hf_session_redo (session);
}

static void
save_to (GtkWidget *widget, GFile *file)
{
  HfGamePage *self = HF_GAME_PAGE (widget);

  if (file == NULL || gtk_widget_get_root (widget) == NULL)
    return;
  g_set_object (&self->file, file);
  hf_session_save (self->session, file);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  HfGamePage *self = HF_GAME_PAGE (widget);
  g_autofree char *name = g_strconcat (adw_window_title_get_title (self->title), SAVE_SUFFIX, NULL);

  if (self->file != NULL && g_str_equal (action, "game.save"))
    save_to (widget, self->file);
  else
    dialog_save_file (widget, FILES_SAVES, NULL, name, save_to);
}

static void
on_resign_answer (GtkWidget *widget, const char *response)
{
  HfSession *session = HF_GAME_PAGE (widget)->session;

  if (g_str_equal (response, "resign") && gtk_widget_get_root (widget) != NULL &&
      hf_session_is_seated (session))
    hf_session_act (session, game_ui_for (hf_session_get_scenario (session))
                                 ->resignation (hf_session_get_frame (session)->view));
}

static void
on_resign (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  HfGamePage *self = HF_GAME_PAGE (widget);
  const Answer answers[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                             { "resign", _ ("_Resign"), ADW_RESPONSE_DESTRUCTIVE },
                             { 0 } };
  g_autofree char *body = g_strdup_printf (
      scenario_of (self)->sides->len > 2
          ? _ ("The %s side leaves the game. If it has an ally, its units go to that ally.")
          : _ ("The game ends at once, and the %s side loses."),
      side_name (self, view_side (hf_session_get_frame (self->session)->view)));

  dialog_ask (widget, _ ("Resign?"), body, answers, on_resign_answer);
}

static void
on_replay (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  hf_session_seek (HF_GAME_PAGE (widget)->session, 0);
}

static void
on_rules (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  HfGamePage *self = HF_GAME_PAGE (widget);
  const Frame *frame = hf_session_get_frame (self->session);

  rules_window_show (
      widget, scenario_of (self),
      frame != NULL && hf_session_get_curtain (self->session) == SIDE_NONE ? frame->view : NULL);
}

static void
on_result (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  show_result (HF_GAME_PAGE (widget), !gtk_widget_get_visible (HF_GAME_PAGE (widget)->end_screen));
}

static void
on_lift_curtain (HfGamePage *self)
{
  hf_session_lift_curtain (self->session);
}

/* The widget */

GtkWidget *
hf_game_page_new (HfSession *session, GFile *file, const Tutorial *tutorial)
{
  HfGamePage *self = g_object_new (HF_TYPE_GAME_PAGE, NULL);
  const Scenario *scenario = hf_session_get_scenario (session);

  self->session = g_object_ref (session);
  g_set_object (&self->file, file);
  adw_window_title_set_title (self->title, scenario_text (scenario, scenario->title));
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      AdwComboRow *row =
          player_row_new (scenario, side, hf_session_get_frame (session)->players[side]);

      g_signal_connect_swapped (row, "notify::selected", G_CALLBACK (on_player_chosen), self);
      gtk_list_box_append (self->players, GTK_WIDGET (row));
    }
  if (game_ui_for (scenario)->add_buttons != NULL)
    game_ui_for (scenario)->add_buttons (self->header);
  hf_stage_set_scenario (self->stage, scenario);
  adw_bin_set_child (self->panel, game_ui_for (scenario)->panel_new (session, self->stage,
                                                                     GTK_WIDGET (self), tutorial));
  hf_log_panel_attach (self->log, session, self->stage);
  hf_playback_bar_attach (self->playback, session);
  hf_chat_button_attach (self->chat, session, GTK_WIDGET (hf_stage_get_map (self->stage)));
  hf_guest_banner_attach (self->banner, session);
  turn_alert_attach (GTK_WIDGET (self), session);
  g_signal_connect (session, "sound", G_CALLBACK (on_sound), NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

void
hf_game_page_set_offer (HfGamePage *self, const char *note, const char *label)
{
  label_show (self->offer_note, note);
  gtk_button_set_label (self->offer_button, label != NULL ? label : "");
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button), label != NULL);
  gtk_widget_set_visible (self->again_button, label == NULL);
}

HfSession *
hf_game_page_get_session (HfGamePage *self)
{
  return self->session;
}

static void
hf_game_page_unroot (GtkWidget *widget)
{
  HF_GAME_PAGE (widget)->updating = TRUE;
  hf_session_close (HF_GAME_PAGE (widget)->session);
  if (HF_GAME_PAGE (widget)->invitations != NULL)
    gtk_window_destroy (HF_GAME_PAGE (widget)->invitations);
  g_clear_weak_pointer (&HF_GAME_PAGE (widget)->invitations);
  GTK_WIDGET_CLASS (hf_game_page_parent_class)->unroot (widget);
}

static void
hf_game_page_finalize (GObject *object)
{
  HfGamePage *self = HF_GAME_PAGE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (hf_game_page_parent_class)->finalize (object);
}

static void
hf_game_page_class_init (HfGamePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_game_page_finalize;
  widget_class->unroot = hf_game_page_unroot;
  widget_class->grab_focus = hf_game_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "game.undo", NULL, on_history);
  gtk_widget_class_install_action (widget_class, "game.redo", NULL, on_history);
  gtk_widget_class_install_action (widget_class, "game.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "game.save-as", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "game.resign", NULL, on_resign);
  gtk_widget_class_install_action (widget_class, "game.replay", NULL, on_replay);
  gtk_widget_class_install_action (widget_class, "game.rules", NULL, on_rules);
  gtk_widget_class_install_action (widget_class, "game.result", NULL, on_result);
  gtk_widget_class_install_action (widget_class, "game.invitations", NULL, on_invitations);
  gtk_widget_class_install_action (widget_class, "game.chat", NULL, on_chat);

  g_type_ensure (HF_TYPE_CHAT_BUTTON);
  g_type_ensure (HF_TYPE_GUEST_BANNER);
  g_type_ensure (HF_TYPE_LOG_PANEL);
  g_type_ensure (HF_TYPE_PLAYBACK_BAR);
  g_type_ensure (HF_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/hexfront/Hexfront/game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, header);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, players);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, players_button);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, chat);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, banner);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, cover);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, curtain);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, curtain_button);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, stage);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, playback);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, panel);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, log);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, end_screen);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, end_button);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, verdict);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, summary);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, seed);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, offer_note);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, offer_button);
  gtk_widget_class_bind_template_child (widget_class, HfGamePage, again_button);
  gtk_widget_class_bind_template_callback (widget_class, on_lift_curtain);
}

static void
hf_game_page_init (HfGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
