#include "config.h"

#include "net/channel.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "net/times.h"

#define CHUNK_SIZE 65536
/* No more is queued for a peer that has left this much unread. */
#define MAX_BACKLOG (32 << 20)

/* Each read or write under way holds a reference. */
struct Channel
{
  GIOStream *stream;
  GCancellable *closed;
  const ChannelListener *listener;
  gpointer data;
  guint timer;
  guint resuming;

  gsize limit;
  GByteArray *input;
  guint scanned; /* how much of that has no end of a message */
  gboolean reading;
  gboolean paused;
  gint64 heard;

  GByteArray *queued;
  GBytes *writing; /* or NULL */
  gboolean spoke;  /* since the last heartbeat was due */
  gboolean overrun;

  gboolean finishing;
  GDestroyNotify done;
  gpointer done_data;
};

static void
channel_clear (Channel *self)
{
  g_object_unref (self->stream);
  g_object_unref (self->closed);
  g_byte_array_unref (self->input);
  g_byte_array_unref (self->queued);
}

static void
channel_unref (Channel *self)
{
  g_rc_box_release_full (self, (GDestroyNotify) channel_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Channel, channel_unref)

static void
shut_down (GIOStream *connection, gboolean reading_too)
{
  g_autoptr (GIOStream) base = NULL;

  if (G_IS_TLS_CONNECTION (connection))
    g_object_get (connection, "base-io-stream", &base, NULL);
  g_socket_shutdown (
      g_socket_connection_get_socket (G_SOCKET_CONNECTION (base != NULL ? base : connection)),
      reading_too, TRUE, NULL);
}

void
connection_cut (GIOStream *connection)
{
  shut_down (connection, TRUE);
}

static gboolean
is_open (const Channel *self)
{
  return !g_cancellable_is_cancelled (self->closed);
}

static void
shut (Channel *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->resuming, g_source_remove);
  g_cancellable_cancel (self->closed);
  connection_cut (self->stream);
}

void
channel_close (Channel *self)
{
  shut (self);
  if (self->done != NULL)
    self->done (self->done_data);
  channel_unref (self);
}

static void
lose (Channel *self, const GError *cause)
{
  shut (self);
  if (self->finishing)
    channel_close (self);
  else
    self->listener->lost (cause, self->data);
}

static void
lose_because (Channel *self, GIOErrorEnum code, const char *message)
{
  g_autoptr (GError) cause = g_error_new_literal (G_IO_ERROR, (int) code, message);

  lose (self, cause);
}

/* Reading */

static void read_on (Channel *self);

static void
on_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (Channel) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) chunk =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, &error);

  self->reading = FALSE;
  if (!is_open (self))
    return;
  if (chunk == NULL || g_bytes_get_size (chunk) == 0)
    {
      lose_because (self, G_IO_ERROR_CONNECTION_CLOSED, _ ("The connection was closed."));
      return;
    }
  self->heard = g_get_monotonic_time ();
  if (!self->finishing)
    g_byte_array_append (self->input, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
  read_on (self);
}

/* NULL if none is whole yet. Either way @scanned is as long as the message has turned out to be. */
static GBytes *
take_message (Channel *self)
{
  GByteArray *input = self->input;
  const guint8 *end = input->len > self->scanned ? memchr (input->data + self->scanned, MESSAGE_END,
                                                           input->len - self->scanned)
                                                 : NULL;

  self->scanned = end != NULL ? end - input->data : input->len;
  if (end == NULL || self->scanned > self->limit)
    return NULL;

  GBytes *message = g_bytes_new (input->data, self->scanned);

  g_byte_array_remove_range (input, 0, self->scanned + 1);
  self->scanned = 0;
  return message;
}

/* The caller holds a reference, since the listener may close the channel. */
static void
read_on (Channel *self)
{
  while (is_open (self) && !self->paused && !self->finishing)
    {
      g_autoptr (GBytes) message = take_message (self);

      if (message == NULL)
        break;
      self->listener->message (message, self->data);
    }
  if (!is_open (self) || self->paused || self->reading)
    return;
  if (self->scanned > self->limit && !self->finishing)
    {
      lose_because (self, G_IO_ERROR_MESSAGE_TOO_LARGE, _ ("A message was too large."));
      return;
    }
  /* What is only thrown away must not keep anything else from running, however fast it comes. */
  self->reading = TRUE;
  g_input_stream_read_bytes_async (g_io_stream_get_input_stream (self->stream), CHUNK_SIZE,
                                   self->finishing ? G_PRIORITY_LOW : G_PRIORITY_DEFAULT,
                                   self->closed, on_read, g_rc_box_acquire (self));
}

static gboolean
resume (gpointer data)
{
  g_autoptr (Channel) self = g_rc_box_acquire (data);

  self->resuming = 0;
  read_on (self);
  return G_SOURCE_REMOVE;
}

void
channel_set_paused (Channel *self, gboolean paused)
{
  gboolean resumes = self->paused && !paused;

  self->paused = paused;
  if (!resumes || !is_open (self) || self->resuming != 0)
    return;
  self->heard = g_get_monotonic_time ();
  self->resuming = g_idle_add_full (G_PRIORITY_DEFAULT, resume, self, NULL);
}

/* Writing */

static void write_on (Channel *self);

/* A failure is left for the reader to find, after whatever the other end has said last. */
static void
on_written (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (Channel) self = data;

  g_clear_pointer (&self->writing, g_bytes_unref);
  if (g_output_stream_write_all_finish (G_OUTPUT_STREAM (stream), result, NULL, NULL))
    write_on (self);
}

static void
write_on (Channel *self)
{
  if (!is_open (self) || self->writing != NULL)
    return;
  if (self->queued->len == 0)
    {
      if (self->finishing)
        shut_down (self->stream, FALSE);
      return;
    }
  self->writing = g_byte_array_free_to_bytes (self->queued);
  self->queued = g_byte_array_new ();
  g_output_stream_write_all_async (g_io_stream_get_output_stream (self->stream),
                                   g_bytes_get_data (self->writing, NULL),
                                   g_bytes_get_size (self->writing), G_PRIORITY_DEFAULT,
                                   self->closed, on_written, g_rc_box_acquire (self));
}

void
channel_send (Channel *self, GBytes *message)
{
  self->overrun |= self->queued->len > MAX_BACKLOG;
  if (self->overrun)
    return;
  g_byte_array_append (self->queued, g_bytes_get_data (message, NULL), g_bytes_get_size (message));
  g_byte_array_append (self->queued, (const guint8[]){ MESSAGE_END }, 1);
  self->spoke = TRUE;
  write_on (self);
}

/* Time */

static gboolean
on_heartbeat (gpointer data)
{
  g_autoptr (Channel) self = g_rc_box_acquire (data);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  gint64 silent_for = (g_get_monotonic_time () - self->heard) / G_TIME_SPAN_MILLISECOND;

  if (self->finishing || self->overrun || (!self->paused && silent_for > net_times.silence))
    {
      lose_because (self, G_IO_ERROR_TIMED_OUT, _ ("The other machine does not answer."));
      return G_SOURCE_REMOVE;
    }
  if (!self->spoke)
    channel_send (self, nothing);
  self->spoke = FALSE;
  return G_SOURCE_CONTINUE;
}

Channel *
channel_new (GTlsConnection *tls, gsize limit)
{
  Channel *self = g_rc_box_new (Channel);

  *self = (Channel){ .stream = g_object_ref (G_IO_STREAM (tls)),
                     .closed = g_cancellable_new (),
                     .timer = g_timeout_add (net_times.heartbeat, on_heartbeat, self),
                     .limit = limit,
                     .input = g_byte_array_new (),
                     .paused = TRUE,
                     .queued = g_byte_array_new () };
  return self;
}

void
channel_listen (Channel *self, const ChannelListener *listener, gpointer data)
{
  self->listener = listener;
  self->data = data;
  channel_set_paused (self, FALSE);
}

/* To close with something unread would reset the connection, and the last message could be lost. */
void
channel_finish (Channel *self, GDestroyNotify done, gpointer data)
{
  self->done = done;
  self->done_data = data;
  if (!is_open (self))
    {
      channel_close (self);
      return;
    }
  self->finishing = TRUE;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (net_times.linger, on_heartbeat, self);
  write_on (self);
  channel_set_paused (self, FALSE);
}
