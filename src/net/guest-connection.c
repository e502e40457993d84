/* A guest reaches its host, reads what it sends, and reaches it again. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "host/autosaves.h"
#include "host/save.h"
#include "link/wire.h"
#include "net/dial.h"
#include "net/guest-private.h"
#include "net/times.h"

/* With the finished game in hand, all that is left is to say so. */
#define TRIES_AFTER_THE_END 5

static gboolean
is_closed (const Guest *self)
{
  return g_cancellable_is_cancelled (self->closed);
}

static void
tell_contact (const Guest *self, HostContact contact, const char *text)
{
  g_auto (Notice) notice = { NOTICE_CONTACT, g_strdup (text), .contact = contact };

  link_deliver_notice (&self->link, &notice);
}

void
guest_tell_host (Guest *self, Request request)
{
  if (!self->reached)
    return;

  g_autoptr (GBytes) message =
      wire_format_request (self->view != NULL ? view_scenario (self->view) : NULL, &request);

  channel_send (self->channel, message);
}

/* Parting */

void
guest_hang_up (Guest *self)
{
  g_cancellable_cancel (self->closed);
  g_clear_handle_id (&self->retry, g_source_remove);
  self->reached = FALSE;
  if (self->channel != NULL)
    channel_finish (g_steal_pointer (&self->channel), guest_unref, g_rc_box_acquire (self));
}

static void
give_up (Guest *self, const char *why)
{
  g_clear_pointer (&self->channel, channel_close);
  guest_hang_up (self);
  tell_contact (self, self->fetched ? HOST_DONE : HOST_REFUSED, why);
}

static void
on_retry (gpointer data)
{
  Guest *self = data;

  self->retry = self->reading ? g_timeout_add_once (net_times.first_retry, on_retry, self) : 0;
  if (self->retry == 0)
    guest_connect (self);
}

static void
try_again (Guest *self, HostContact contact, const char *why)
{
  guint wait = net_times.first_retry << MIN (self->failures, 10);

  if (self->fetched && self->failures >= TRIES_AFTER_THE_END)
    {
      give_up (self, why);
      return;
    }
  g_clear_pointer (&self->channel, channel_close);
  self->reached = FALSE;
  self->failures++;
  self->retry = g_timeout_add_once (MIN (wait, net_times.last_retry), on_retry, self);
  tell_contact (self, contact, why);
}

static const char *
host_has_left (void)
{
  return _ ("The host has left the game for now.");
}

static void
take_farewell (Guest *self, const Notice *notice)
{
  g_autofree char *versions = g_strdup_printf (
      _ ("The host has Hexfront %s, which speaks protocol %d. This is Hexfront %s, which speaks protocol %d. Update the older one."),
      notice->text, notice->protocol, VERSION, PROTOCOL);

  self->ticket_void |= notice->farewell == FAREWELL_UNINVITED;
  if (notice->farewell == FAREWELL_VERSION)
    give_up (self, versions);
  else if (notice->farewell == FAREWELL_UNINVITED)
    give_up (self, _ ("This invitation is no longer valid. Ask the host for a new one."));
  else if (notice->farewell == FAREWELL_REPLACED)
    give_up (self, _ ("This seat has been taken from another window or machine."));
  else if (notice->farewell == FAREWELL_FAULT)
    give_up (self, _ ("The host could not read what it was sent."));
  else if (self->fetched)
    give_up (self, host_has_left ());
  else
    try_again (self, notice->farewell == FAREWELL_ADJOURNED ? HOST_ADJOURNED : HOST_LOST,
               host_has_left ());
}

static void
on_lost (const GError *cause, gpointer data)
{
  g_autoptr (Guest) self = g_rc_box_acquire (data);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    give_up (self, cause->message);
  else
    try_again (self, HOST_LOST, cause->message);
}

/* Reading, in another thread */

typedef struct
{
  Inbox *inbox;
  GBytes *message;
  gboolean keeps;
  GFile *ticket_file;
  GBytes *ticket; /* to write first, or NULL */
  Letter letter;
  GFile *autosave; /* that a finished game has been put in, or NULL */
  char *stamp;
} Reading;

static void
reading_free (Reading *reading)
{
  g_bytes_unref (reading->message);
  g_object_unref (reading->ticket_file);
  g_bytes_unref (reading->ticket);
  letter_clear (&reading->letter);
  g_clear_object (&reading->autosave);
  g_free (reading->stamp);
  g_free (reading);
}

/* Before the host is told that it need not keep the game any longer. */
static void
keep_game (Reading *reading)
{
  g_autoptr (GFile) file = autosaves_new_file ();

  if (!save_write (reading->letter.match, file, NULL))
    return;
  g_file_delete (reading->ticket_file, NULL, NULL);
  reading->stamp = autosaves_stamp (file);
  reading->autosave = g_steal_pointer (&file);
}

static void
read_message (GTask *task,
              gpointer source G_GNUC_UNUSED,
              gpointer data,
              GCancellable *cancellable G_GNUC_UNUSED)
{
  Reading *reading = data;
  GError *error = NULL;

  if (reading->ticket != NULL)
    file_replace_private (reading->ticket_file, reading->ticket, NULL);
  if (!inbox_read (reading->inbox, reading->message, &reading->letter, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  if (reading->keeps && reading->letter.match != NULL)
    keep_game (reading);
  g_task_return_boolean (task, TRUE);
}

static void
take_frame (Guest *self, Frame *frame)
{
  gboolean first = !self->reached;

  self->reached = TRUE;
  self->failures = 0;
  if (first)
    tell_contact (self, HOST_REACHED, NULL);
  if (self->local != NULL || is_closed (self))
    frame_free (frame);
  else if (first)
    guest_pass_first_frame (self, frame);
  else
    guest_pass_frame (self, frame);
}

static void
on_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (Guest) self = data;
  g_autoptr (GError) error = NULL;
  Reading *reading = g_task_get_task_data (G_TASK (result));
  Letter *letter = &reading->letter;

  self->reading = FALSE;
  self->ticket_void |= reading->autosave != NULL;
  if (self->channel == NULL)
    return;
  channel_set_paused (self->channel, FALSE);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    give_up (self, error->message);
  else if (letter->frame != NULL)
    take_frame (self, g_steal_pointer (&letter->frame));
  else if (letter->match != NULL)
    guest_take_game (self, g_steal_pointer (&letter->match), g_steal_pointer (&reading->autosave),
                     g_steal_pointer (&reading->stamp));
  else if (letter->notice != NULL && letter->notice->kind == NOTICE_FAREWELL)
    take_farewell (self, letter->notice);
  else if (letter->notice != NULL)
    guest_pass_notice (self, letter->notice);
}

/* The ticket is written when the guest arrives and then once a turn, since that waits for the disk.
 */
static GBytes *
take_ticket_to_write (Guest *self)
{
  if (!self->options.keeps || !self->ticket_changed || self->ticket_void ||
      self->ticket->turn == self->written_turn)
    return NULL;
  self->ticket_changed = FALSE;
  self->written_turn = self->ticket->turn;
  return ticket_format (self->ticket);
}

static void
on_message (GBytes *message, gpointer data)
{
  Guest *self = data;

  if (g_bytes_get_size (message) == 0)
    return;
  if (self->options.overhear != NULL)
    self->options.overhear (message, self->options.data);

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_read, g_rc_box_acquire (self));
  Reading reading = { .inbox = self->inbox,
                      .message = g_bytes_ref (message),
                      .keeps = self->options.keeps && !self->fetched,
                      .ticket_file = ticket_file (&self->ticket->invitation),
                      .ticket = take_ticket_to_write (self) };

  self->reading = TRUE;
  channel_set_paused (self->channel, TRUE);
  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading), (GDestroyNotify) reading_free);
  g_task_run_in_thread (task, read_message);
}

/* Connecting */

static void
on_dialled (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  static const ChannelListener listener = { on_message, on_lost };
  g_autoptr (Guest) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GTlsConnection) tls = dial_finish (result, &error);

  if (is_closed (self))
    return;
  if (tls == NULL)
    {
      if (error->domain == G_TLS_ERROR)
        give_up (self, error->message);
      else if (self->view != NULL &&
               g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
        try_again (self, HOST_LOST, host_has_left ());
      else
        try_again (self, HOST_LOST, error->message);
      return;
    }

  const Ticket *ticket = self->ticket;
  g_autoptr (GBytes) hello =
      hello_format (&(Hello){ PROTOCOL, ticket->invitation.token,
                              self->replaying ? SEEN_NOTHING : ticket->seen, ticket->stride });

  inbox_restart (self->inbox);
  self->channel = channel_new (tls, MAX_HOST_MESSAGE);
  channel_listen (self->channel, &listener, self);
  channel_send (self->channel, hello);
}

void
guest_connect (Guest *self)
{
  dial_async (&self->ticket->invitation, self->closed, on_dialled, g_rc_box_acquire (self));
}
