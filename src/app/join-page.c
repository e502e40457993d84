#include "config.h"

#include "app/join-page.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "net/dial.h"
#include "net/guest.h"
#include "widgets/game/session.h"
#include "widgets/labels.h"

struct _HfJoinPage
{
  GtkBox parent_instance;

  AdwStatusPage *status;
  GtkEditable *entry;
  GtkLabel *destination;
  GtkWidget *join_button;
  GtkWidget *hosting_hint;
  GtkWidget *progress;
  GtkLabel *progress_text;
  GtkWidget *trouble;
  GtkLabel *cause;
  GtkBox *advice;

  Invitation invitation;  /* that is being tried */
  GCancellable *fetching; /* the ticket */
  HfSession *session;     /* until its first frame */
};

G_DEFINE_FINAL_TYPE (HfJoinPage, hf_join_page, GTK_TYPE_BOX)

static void
stop_joining (HfJoinPage *self)
{
  g_cancellable_cancel (self->fetching);
  g_clear_object (&self->fetching);
  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      hf_session_close (self->session);
    }
  g_clear_object (&self->session);
}

static void
show_busy (HfJoinPage *self, const char *text)
{
  label_show (self->progress_text, text);
  gtk_widget_set_visible (self->progress, text != NULL);
  gtk_widget_set_visible (self->join_button, text == NULL);
}

static void
on_changed (HfJoinPage *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;
  Invitation invitation;
  gboolean valid = invitation_parse (&invitation, text, &error);
  g_autofree char *address = valid ? address_format (&invitation.address) : NULL;

  stop_joining (self);
  show_busy (self, NULL);
  if (valid)
    label_printf (self->destination,
                  _ ("It leads to %s. That machine will learn your network address."), address);
  else
    label_show (self->destination, text[0] != '\0' ? error->message : NULL);
  widget_set_class (GTK_WIDGET (self->destination), "error", !valid);
  gtk_widget_set_sensitive (self->join_button, valid);
  gtk_widget_set_visible (self->hosting_hint, text[0] == '\0');
  gtk_widget_set_visible (self->trouble, FALSE);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (HfJoinPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  gtk_editable_set_text (self->entry, g_strdelimit (text, "\r\n", ' '));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_paste (HfJoinPage *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

/* Joining */

static void
on_first_frame (HfJoinPage *self)
{
  g_autoptr (HfSession) session = g_steal_pointer (&self->session);

  g_signal_handlers_disconnect_by_data (session, self);
  g_signal_emit_by_name (self, "joined", session, &self->invitation);
}

static void
on_notice (HfJoinPage *self, const Notice *notice)
{
  gboolean refused = notice->contact == HOST_REFUSED;

  if (notice->kind != NOTICE_CONTACT || notice->contact == HOST_REACHED)
    return;
  label_show (self->cause, notice->text);
  gtk_widget_set_visible (GTK_WIDGET (self->advice), !refused);
  gtk_widget_set_visible (self->trouble, TRUE);
  show_busy (self, refused ? NULL : _ ("Trying again…"));
}

static void
on_fetched (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  HfJoinPage *self = data;
  Ticket *ticket = g_task_propagate_pointer (G_TASK (result), NULL);
  GuestOptions options = { .keeps = TRUE,
                           .stopped = hf_application_game_stopped,
                           .data = g_application_get_default () };

  if (ticket == NULL)
    return;
  g_application_hold (g_application_get_default ());
  self->session = hf_session_new (guest_join (ticket, &options));
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_first_frame), self);
  g_signal_connect_swapped (self->session, "notice", G_CALLBACK (on_notice), self);
}

static void
fetch_ticket (GTask *task,
              gpointer source G_GNUC_UNUSED,
              gpointer invitation,
              GCancellable *cancellable G_GNUC_UNUSED)
{
  g_task_return_pointer (task, ticket_fetch (invitation), (GDestroyNotify) ticket_free);
}

static void
on_join (HfJoinPage *self)
{
  if (!invitation_parse (&self->invitation, gtk_editable_get_text (self->entry), NULL))
    return;
  on_changed (self);
  show_busy (self, _ ("Connecting…"));
  self->fetching = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->fetching, on_fetched, self);

  g_task_set_task_data (task, g_memdup2 (&self->invitation, sizeof self->invitation), g_free);
  g_task_run_in_thread (task, fetch_ticket);
}

/* The widget */

GtkWidget *
hf_join_page_new (const char *text)
{
  HfJoinPage *self = g_object_new (HF_TYPE_JOIN_PAGE, NULL);
  g_auto (GStrv) advice = g_strsplit (dial_advice (), "\n", -1);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (int i = 0; advice[i] != NULL; i++)
    gtk_box_append (self->advice, label_new_wrapped (advice[i], NULL));
  gtk_editable_set_text (self->entry, valid);
  on_changed (self);
  return GTK_WIDGET (self);
}

GtkWidget *
hf_join_page_new_returning (const Invitation *invitation)
{
  g_autofree char *text = invitation_format (invitation);
  GtkWidget *page = hf_join_page_new (text);

  adw_status_page_set_title (HF_JOIN_PAGE (page)->status, _ ("Back to Your Game"));
  adw_status_page_set_description (
      HF_JOIN_PAGE (page)->status,
      _ ("It goes on as soon as the host has it open. If you have been sent a new invitation, paste it here."));
  on_join (HF_JOIN_PAGE (page));
  return page;
}

static gboolean
hf_join_page_grab_focus (GtkWidget *widget)
{
  HfJoinPage *self = HF_JOIN_PAGE (widget);

  return (gtk_widget_get_visible (self->join_button) &&
          gtk_widget_grab_focus (self->join_button)) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
hf_join_page_unroot (GtkWidget *widget)
{
  stop_joining (HF_JOIN_PAGE (widget));
  GTK_WIDGET_CLASS (hf_join_page_parent_class)->unroot (widget);
}

static void
hf_join_page_class_init (HfJoinPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->grab_focus = hf_join_page_grab_focus;
  widget_class->unroot = hf_join_page_unroot;
  g_signal_new ("joined", HF_TYPE_JOIN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                HF_TYPE_SESSION, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/hexfront/Hexfront/join-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, status);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, entry);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, destination);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, join_button);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, hosting_hint);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, progress);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, progress_text);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, cause);
  gtk_widget_class_bind_template_child (widget_class, HfJoinPage, advice);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_join);
  gtk_widget_class_bind_template_callback (widget_class, on_paste);
}

static void
hf_join_page_init (HfJoinPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
