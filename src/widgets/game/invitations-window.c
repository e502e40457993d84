#include "config.h"

#include "widgets/game/invitations-window.h"

#include <glib/gi18n-lib.h>

#include "widgets/dialogs.h"
#include "widgets/game/address-group.h"
#include "widgets/game/guest-words.h"
#include "widgets/labels.h"
#include "widgets/menus.h"
#include "widgets/player-choice.h"

typedef struct
{
  AdwActionRow *row;
  GtkWidget *copy;
  GSimpleActionGroup *actions;
} SeatRow;

struct _HfInvitationsWindow
{
  AdwWindow parent_instance;

  HfAddressGroup *address;
  AdwPreferencesGroup *seats;
  GtkWidget *clocks_group;
  GtkSwitch *clocks_wait;

  HfSession *session;
  SeatRow rows[MAX_SIDES];
  SideId revoking;
};

G_DEFINE_FINAL_TYPE (HfInvitationsWindow, hf_invitations_window, ADW_TYPE_WINDOW)

static const Scenario *
scenario_of (const HfInvitationsWindow *self)
{
  return hf_session_get_scenario (self->session);
}

static void
enable (const SeatRow *row, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (row->actions), name)), enabled);
}

static void
update_row (const HfInvitationsWindow *self, const Door *door, SideId side)
{
  const SeatRow *row = &self->rows[side];
  const Frame *frame = hf_session_get_frame (self->session);
  const Attendance *attendance = hf_session_get_attendance (self->session);
  gboolean away = !(attendance->present & side_bit (side));
  gboolean stood_in = frame_is_computer (frame, side);

  gtk_widget_set_visible (GTK_WIDGET (row->row), door_invited (door) & side_bit (side));
  side_row_set_name (ADW_PREFERENCES_ROW (row->row), view_side_name (frame->view, side));
  adw_action_row_set_subtitle (row->row, guest_words_presence (self->session, side));
  widget_set_class (row->copy, "suggested-action",
                    door->open && !(attendance->arrived & side_bit (side)));
  enable (row, "copy", door->open);
  enable (row, "stand-in", away && !stood_in && !frame->finished);
  enable (row, "wait", stood_in && !frame->finished);
}

static void
update (HfInvitationsWindow *self)
{
  const Door *door = hf_session_get_door (self->session);

  if (door == NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  for (SideId side = 0; side < (int) scenario_of (self)->sides->len; side++)
    update_row (self, door, side);
}

/* The first that has to be sent is offered as soon as there is one. */
static void
on_notice (HfInvitationsWindow *self, const Notice *notice)
{
  const Attendance *attendance = hf_session_get_attendance (self->session);
  SideMask unsent = attendance->invited & ~attendance->arrived;
  gboolean opened = notice->kind == NOTICE_DOOR && notice->door->open && unsent != 0 &&
                    hf_session_get_door (self->session) != NULL;

  update (self);
  if (opened)
    gtk_widget_grab_focus (self->rows[g_bit_nth_lsf (unsent, -1)].copy);
}

/* Actions */

static SideId
side_of (const HfInvitationsWindow *self, GSimpleAction *action)
{
  SideId side = 0;

  while (g_action_map_lookup_action (G_ACTION_MAP (self->rows[side].actions),
                                     g_action_get_name (G_ACTION (action))) != G_ACTION (action))
    side++;
  return side;
}

static void
on_copy (GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, gpointer data)
{
  HfInvitationsWindow *self = data;
  g_autofree char *link =
      door_invitation (hf_session_get_door (self->session), side_of (self, action));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), link);
  dialog_toast (GTK_WIDGET (self->seats), "%s", _ ("Copied. Send it to one person only."));
}

/* The computer player that was last chosen for a new game. */
static void
on_stand_in (GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, gpointer data)
{
  HfInvitationsWindow *self = data;
  g_autofree char *player = player_remembered (scenario_of (self));

  hf_session_set_player (self->session, side_of (self, action), player);
}

static void
on_wait (GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, gpointer data)
{
  HfInvitationsWindow *self = data;

  hf_session_set_player (self->session, side_of (self, action), PLAYER_REMOTE);
}

static void
on_revoke_answer (GtkWidget *widget, const char *response)
{
  const HfInvitationsWindow *self = HF_INVITATIONS_WINDOW (widget);

  if (!g_str_equal (response, "cancel") && self->session != NULL)
    hf_session_revoke (self->session, self->revoking, g_str_equal (response, "renew"));
}

static void
on_revoke (GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, gpointer data)
{
  HfInvitationsWindow *self = data;
  const Answer answers[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                             { "renew", _ ("Make a _New One"), ADW_RESPONSE_DESTRUCTIVE },
                             { "revoke", _ ("_Take the Side Back"), ADW_RESPONSE_DESTRUCTIVE },
                             { 0 } };

  self->revoking = side_of (self, action);

  g_autofree char *body = g_strdup_printf (
      _ ("Whoever has the invitation of the %s side can no longer play. Everyone is told."),
      view_side_name (hf_session_get_frame (self->session)->view, self->revoking));

  dialog_ask (GTK_WIDGET (self), _ ("Revoke This Invitation?"), body, answers, on_revoke_answer);
}

static void
on_clocks (HfInvitationsWindow *self)
{
  if (self->session != NULL)
    hf_session_set_clocks_wait (self->session, gtk_switch_get_active (self->clocks_wait));
}

/* The window */

static void
add_row (HfInvitationsWindow *self, SideId side)
{
  static const GActionEntry entries[] = { { .name = "copy", .activate = on_copy },
                                          { .name = "stand-in", .activate = on_stand_in },
                                          { .name = "wait", .activate = on_wait },
                                          { .name = "revoke", .activate = on_revoke } };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/invitation-row.ui");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *row = builder_take_widget (builder, "row");

  self->rows[side] = (SeatRow){ ADW_ACTION_ROW (row),
                                GTK_WIDGET (gtk_builder_get_object (builder, "copy")), actions };
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (row, "seat", G_ACTION_GROUP (actions));
  adw_preferences_group_add (self->seats, row);
}

GtkWindow *
hf_invitations_window_new (HfSession *session, GtkWindow *parent)
{
  HfInvitationsWindow *self =
      g_object_new (HF_TYPE_INVITATIONS_WINDOW, "transient-for", parent, NULL);

  gtk_switch_set_active (self->clocks_wait, hf_session_get_attendance (session)->clocks_wait);
  gtk_widget_set_visible (self->clocks_group, hf_session_get_clock (session, 0) != CLOCK_NONE);
  self->session = g_object_ref (session);
  hf_address_group_attach (self->address, session);
  for (SideId side = 0; side < (int) scenario_of (self)->sides->len; side++)
    add_row (self, side);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (session, "notice", G_CALLBACK (on_notice), self);
  update (self);
  gtk_window_set_focus (
      GTK_WINDOW (self),
      hf_session_get_door (session)->open
          ? self->rows[g_bit_nth_lsf (door_invited (hf_session_get_door (session)), -1)].copy
          : hf_address_group_get_button (self->address));
  return GTK_WINDOW (self);
}

static void
hf_invitations_window_unrealize (GtkWidget *widget)
{
  HfInvitationsWindow *self = HF_INVITATIONS_WINDOW (widget);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  menus_release (widget);
  GTK_WIDGET_CLASS (hf_invitations_window_parent_class)->unrealize (widget);
}

static void
hf_invitations_window_class_init (HfInvitationsWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unrealize = hf_invitations_window_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (HF_TYPE_ADDRESS_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/invitations-window.ui");
  gtk_widget_class_bind_template_child (widget_class, HfInvitationsWindow, address);
  gtk_widget_class_bind_template_child (widget_class, HfInvitationsWindow, seats);
  gtk_widget_class_bind_template_child (widget_class, HfInvitationsWindow, clocks_group);
  gtk_widget_class_bind_template_child (widget_class, HfInvitationsWindow, clocks_wait);
  gtk_widget_class_bind_template_callback (widget_class, on_clocks);
}

static void
hf_invitations_window_init (HfInvitationsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
