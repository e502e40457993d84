#include "config.h"

#include "widgets/game/turn-alert.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GtkWidget *page;
  HfSession *session;
  char *id;
  gboolean deciding;
  gboolean sent;
} TurnAlert;

static void
withdraw (TurnAlert *self)
{
  if (self->sent && g_application_get_default () != NULL)
    g_application_withdraw_notification (g_application_get_default (), self->id);
  self->sent = FALSE;
}

static void
send (TurnAlert *self, const Frame *frame)
{
  const Scenario *scenario = view_scenario (frame->view);
  g_autoptr (GNotification) notification = g_notification_new (_ ("It is your turn"));
  g_autofree char *subtitle = game_ui_for (scenario)->subtitle (frame->view);
  g_autofree char *body =
      g_strconcat (scenario_text (scenario, scenario->title), "\n", subtitle, NULL);

  if (g_application_get_dbus_connection (g_application_get_default ()) == NULL)
    return;
  /* Some desktops take a body for markup, and others do not, so escaping would show. */
  g_notification_set_body (notification, g_strdelimit (body, "<>&", ' '));
  g_application_send_notification (g_application_get_default (), self->id, notification);
  self->sent = TRUE;
}

static gboolean
is_in_front (const TurnAlert *self)
{
  GtkRoot *root = gtk_widget_get_root (self->page);

  return root == NULL || gtk_window_is_active (GTK_WINDOW (root));
}

static void
update (GtkWidget *page)
{
  TurnAlert *self = g_object_get_data (G_OBJECT (page), "turn-alert");
  const Frame *frame = hf_session_get_frame (self->session);
  gboolean was_deciding = self->deciding;

  if (frame->past)
    return;
  self->deciding = (frame->people & side_bit (view_status (frame->view).side) &
                    side_bit (view_side (frame->view))) != 0 &&
                   !frame->passing;
  if (!self->deciding || is_in_front (self))
    withdraw (self);
  else if (!was_deciding && frame->guests != 0)
    send (self, frame);
}

static void
on_rooted (GtkWidget *page)
{
  if (gtk_widget_get_root (page) != NULL)
    g_signal_connect_object (gtk_widget_get_root (page), "notify::is-active", G_CALLBACK (update),
                             page, G_CONNECT_SWAPPED);
  update (page);
}

static void
turn_alert_free (TurnAlert *self)
{
  withdraw (self);
  g_free (self->id);
  g_free (self);
}

void
turn_alert_attach (GtkWidget *page, HfSession *session)
{
  TurnAlert alert = { page, session, g_uuid_string_random (), .deciding = TRUE };

  g_object_set_data_full (G_OBJECT (page), "turn-alert", g_memdup2 (&alert, sizeof alert),
                          (GDestroyNotify) turn_alert_free);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), page, G_CONNECT_SWAPPED);
  g_signal_connect (page, "notify::root", G_CALLBACK (on_rooted), NULL);
}
