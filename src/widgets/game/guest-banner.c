#include "config.h"

#include "widgets/game/guest-banner.h"

#include <glib/gi18n-lib.h>

#include "widgets/labels.h"

#define SLOW_ANSWER_MS 2000

struct _HfGuestBanner
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkWidget *strip;
  GtkLabel *message;
  GtkWidget *invitations_button;
  GtkWidget *join_button;

  HfSession *session;
  guint timer; /* while an answer is awaited, and is not yet slow */
  gboolean slow;
};

G_DEFINE_FINAL_TYPE (HfGuestBanner, hf_guest_banner, ADW_TYPE_BIN)

static const char *
first_name (const Frame *frame, SideMask sides)
{
  return view_side_name (frame->view, g_bit_nth_lsf (sides, -1));
}

/* Each of these is NULL if all is well. */

static char *
describe_trouble (HfSession *session, gboolean slow)
{
  const Notice *contact = hf_session_get_contact (session);
  const Door *door = hf_session_get_door (session);

  if (door != NULL && door->failure != NULL)
    return g_strdup (door->failure);
  if (slow && contact->contact == HOST_REACHED)
    return g_strdup (_ ("Waiting for the host to answer…"));
  if (!hf_session_is_guest (session) || contact->contact == HOST_REACHED ||
      contact->contact == HOST_DONE)
    return NULL;
  if (contact->contact == HOST_REFUSED)
    return g_strdup (contact->text);
  /* Translators: a sentence that says why the host cannot be reached. */
  return g_strdup_printf (_ ("%s Trying again…"), contact->text);
}

static char *
describe_wait (HfSession *session)
{
  const Attendance *attendance = hf_session_get_attendance (session);
  const Frame *frame = hf_session_get_frame (session);
  gboolean hosts = hf_session_get_door (session) != NULL;
  SideMask away = attendance->invited & ~attendance->present;
  SideMask decider = frame->past ? 0 : side_bit (view_status (frame->view).side);
  SideMask expected = away & ~attendance->arrived & frame->people & (hosts ? G_MAXUINT8 : decider);

  if (frame->finished)
    return hosts && (away & ~attendance->fetched)
               ? g_strdup_printf (
                     _ ("The %s side has not seen the end. It gets it while this game is open."),
                     first_name (frame, away & ~attendance->fetched))
               : NULL;
  if (expected != 0)
    return g_strdup_printf (_ ("The %s side has not joined yet."), first_name (frame, expected));
  if (away & decider & frame->people)
    return g_strdup_printf (_ ("The %s side is to play, but is away."),
                            first_name (frame, decider));
  return NULL;
}

static void update (HfGuestBanner *self);

static void
on_slow (gpointer data)
{
  HfGuestBanner *self = data;

  self->timer = 0;
  self->slow = TRUE;
  update (self);
}

/* A cut is silent for a while, and an order that does nothing would look like a fault. */
static void
time_answer (HfGuestBanner *self)
{
  if (!hf_session_is_guest (self->session) || !hf_session_is_awaiting (self->session))
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      self->slow = FALSE;
    }
  else if (!self->slow && self->timer == 0)
    self->timer = g_timeout_add_once (SLOW_ANSWER_MS, on_slow, self);
}

static void
update (HfGuestBanner *self)
{
  time_answer (self);

  g_autofree char *trouble = describe_trouble (self->session, self->slow);
  g_autofree char *text = trouble != NULL ? g_strdup (trouble) : describe_wait (self->session);
  gboolean cut_off = trouble != NULL && hf_session_is_guest (self->session);

  gtk_revealer_set_reveal_child (self->revealer, text != NULL);
  if (text == NULL)
    return;
  label_show (self->message, text);
  widget_set_class (self->strip, "trouble", trouble != NULL);
  gtk_widget_set_visible (self->invitations_button, hf_session_get_door (self->session) != NULL);
  gtk_widget_set_visible (self->join_button, cut_off);
}

void
hf_guest_banner_attach (HfGuestBanner *self, HfSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notice", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
hf_guest_banner_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&HF_GUEST_BANNER (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (hf_guest_banner_parent_class)->unroot (widget);
}

static void
hf_guest_banner_class_init (HfGuestBannerClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unroot = hf_guest_banner_unroot;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/guest-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, HfGuestBanner, revealer);
  gtk_widget_class_bind_template_child (widget_class, HfGuestBanner, strip);
  gtk_widget_class_bind_template_child (widget_class, HfGuestBanner, message);
  gtk_widget_class_bind_template_child (widget_class, HfGuestBanner, invitations_button);
  gtk_widget_class_bind_template_child (widget_class, HfGuestBanner, join_button);
}

static void
hf_guest_banner_init (HfGuestBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
