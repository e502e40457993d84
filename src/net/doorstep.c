#include "config.h"

#include "net/doorstep.h"

#include <glib/gi18n-lib.h>
#include <netinet/in.h>

#include "link/wire.h"
#include "net/times.h"
#include "net/tls.h"

/* Whoever has one IPv6 address has all that start with the same bytes. */
#define NETWORK_BYTES 8

struct Doorstep
{
  GSocket *socket;
  GSource *source;
  guint16 port;
  GTlsCertificate *certificate;
  Greeted greeted;
  gpointer data;
  GPtrArray *callers; /* oldest first */
};

/* It is silent, then in its handshake, and then has a channel. */
typedef struct
{
  Doorstep *doorstep;
  GBytes *origin;
  GSocketConnection *connection;
  guint timer;
  GSource *first_byte;
  GCancellable *handshake;
  Channel *channel;
} Caller;

static void
source_drop (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

static GSource *
watch_socket (GSocket *socket, int priority, GSocketSourceFunc ready, gpointer data)
{
  GSource *source = g_socket_create_source (socket, G_IO_IN, NULL);

  g_source_set_priority (source, priority);
  g_source_set_callback (source, G_SOURCE_FUNC (ready), data, NULL);
  g_source_attach (source, NULL);
  return source;
}

static void
caller_free (Caller *caller)
{
  g_clear_handle_id (&caller->timer, g_source_remove);
  g_clear_pointer (&caller->first_byte, source_drop);
  g_cancellable_cancel (caller->handshake);
  g_clear_object (&caller->handshake);
  g_clear_pointer (&caller->channel, channel_close);
  if (caller->connection != NULL)
    connection_cut (G_IO_STREAM (caller->connection));
  g_clear_object (&caller->connection);
  g_bytes_unref (caller->origin);
  g_free (caller);
}

static void
turn_away (Caller *caller)
{
  g_ptr_array_remove (caller->doorstep->callers, caller);
}

/* Making room */

static int
count_callers (const Doorstep *self, gboolean in_handshake, GBytes *origin)
{
  int count = 0;

  for (guint i = 0; i < self->callers->len; i++)
    {
      const Caller *caller = self->callers->pdata[i];

      count += (!in_handshake || caller->handshake != NULL) &&
               (origin == NULL || g_bytes_equal (origin, caller->origin));
    }
  return count;
}

/* The oldest goes, of the network that has the most. So nobody can keep the others out. */
static void
make_room (Doorstep *self, gboolean in_handshake, int limit)
{
  Caller *chosen = NULL;
  int most = 0;

  if (count_callers (self, in_handshake, NULL) < limit)
    return;
  for (guint i = 0; i < self->callers->len; i++)
    {
      Caller *caller = self->callers->pdata[i];
      int count = count_callers (self, in_handshake, caller->origin);

      if (count > most && (!in_handshake || caller->handshake != NULL))
        {
          chosen = caller;
          most = count;
        }
    }
  if (chosen != NULL)
    turn_away (chosen);
}

/* A caller's steps */

static void
on_message (GBytes *message, gpointer data)
{
  Caller *caller = data;
  const Doorstep *self = caller->doorstep;
  g_autoptr (Problems) problems = problems_new (NULL);
  Hello hello;
  Channel *channel =
      hello_parse (&hello, message, problems) ? g_steal_pointer (&caller->channel) : NULL;

  turn_away (caller);
  if (channel != NULL)
    self->greeted (channel, &hello, self->data);
}

static void
on_lost (const GError *cause G_GNUC_UNUSED, gpointer caller)
{
  turn_away (caller);
}

static void
on_handshake (GObject *tls, GAsyncResult *result, gpointer data)
{
  static const ChannelListener listener = { on_message, on_lost };
  g_autoptr (GError) error = NULL;
  Caller *caller = data;

  if (g_cancellable_is_cancelled (g_object_get_data (tls, "handshake")))
    return;
  if (!g_tls_connection_handshake_finish (G_TLS_CONNECTION (tls), result, &error))
    {
      turn_away (caller);
      return;
    }
  g_clear_object (&caller->handshake);
  g_clear_object (&caller->connection);
  caller->channel = channel_new (G_TLS_CONNECTION (tls), MAX_GUEST_MESSAGE);
  channel_listen (caller->channel, &listener, caller);
}

static gboolean
on_first_byte (GSocket *socket G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED, gpointer data)
{
  Caller *caller = data;
  g_autoptr (GTlsConnection) tls =
      tls_connection_new (caller->connection, caller->doorstep->certificate, NULL);

  if (tls == NULL)
    {
      turn_away (caller);
      return G_SOURCE_REMOVE;
    }
  g_clear_pointer (&caller->first_byte, source_drop);
  make_room (caller->doorstep, TRUE, MAX_HANDSHAKES);
  caller->handshake = g_cancellable_new ();
  g_object_set_data_full (G_OBJECT (tls), "handshake", g_object_ref (caller->handshake),
                          g_object_unref);
  g_tls_connection_handshake_async (tls, G_PRIORITY_DEFAULT, caller->handshake, on_handshake,
                                    caller);
  return G_SOURCE_REMOVE;
}

static void
on_too_slow (gpointer data)
{
  Caller *caller = data;

  caller->timer = 0;
  turn_away (caller);
}

static GBytes *
origin_of (GSocket *socket)
{
  g_autoptr (GSocketAddress) peer = g_socket_get_remote_address (socket, NULL);

  if (peer == NULL)
    return g_bytes_new (NULL, 0);

  GInetAddress *address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer));
  const guint8 *bytes = g_inet_address_to_bytes (address);
  gsize size = g_inet_address_get_native_size (address);
  /* On a socket for both kinds, every IPv4 address starts with the same bytes. */
  gboolean whole = size < NETWORK_BYTES || IN6_IS_ADDR_V4MAPPED ((const struct in6_addr *) bytes);

  return g_bytes_new (bytes, whole ? size : NETWORK_BYTES);
}

static gboolean
on_knock (GSocket *listening, GIOCondition condition G_GNUC_UNUSED, gpointer data)
{
  Doorstep *self = data;
  g_autoptr (GSocket) socket = g_socket_accept (listening, NULL, NULL);

  if (socket == NULL)
    return G_SOURCE_CONTINUE;
  make_room (self, FALSE, MAX_CALLERS);

  Caller *caller = g_new (Caller, 1);

  *caller = (Caller){
    .doorstep = self,
    .origin = origin_of (socket),
    .connection = g_socket_connection_factory_create_connection (socket),
    .timer = g_timeout_add_once (net_times.handshake, on_too_slow, caller),
    .first_byte = watch_socket (socket, G_PRIORITY_DEFAULT, on_first_byte, caller),
  };
  g_ptr_array_add (self->callers, caller);
  return G_SOURCE_CONTINUE;
}

/* Listening */

static void
explain (const Address *address, const GError *cause, GError **error)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE,
        _ ("Port %u is in use or reserved. Close the program that has it, or choose another."),
        address->port);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("This machine does not have the address %s now. Choose another."),
                 address->host);
}

static GSocket *
open_socket (const Address *address, GError **error)
{
  g_autoptr (GSocketAddress) place =
      g_inet_socket_address_new_from_string (address->host, address->port);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GSocket) socket =
      place != NULL ? g_socket_new (g_socket_address_get_family (place), G_SOCKET_TYPE_STREAM,
                                    G_SOCKET_PROTOCOL_TCP, &cause)
                    : NULL;

  if (socket != NULL)
    {
      g_socket_set_blocking (socket, FALSE);
      g_socket_set_listen_backlog (socket, 4 * MAX_CALLERS);
      if (g_socket_bind (socket, place, TRUE, &cause) && g_socket_listen (socket, &cause))
        return g_steal_pointer (&socket);
    }
  explain (address, cause, error);
  return NULL;
}

Doorstep *
doorstep_new (const Address *address,
              GTlsCertificate *certificate,
              Greeted greeted,
              gpointer data,
              GError **error)
{
  g_autoptr (GSocket) socket = open_socket (address, error);
  g_autoptr (GSocketAddress) bound =
      socket != NULL ? g_socket_get_local_address (socket, error) : NULL;

  if (bound == NULL)
    return NULL;

  Doorstep *self = g_new (Doorstep, 1);

  /* A flood of connections is not to keep a window from being drawn. */
  *self = (Doorstep){ .socket = g_object_ref (socket),
                      .source = watch_socket (socket, G_PRIORITY_DEFAULT_IDLE, on_knock, self),
                      .port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)),
                      .certificate = g_object_ref (certificate),
                      .greeted = greeted,
                      .data = data,
                      .callers = g_ptr_array_new_with_free_func ((GDestroyNotify) caller_free) };
  return self;
}

guint16
doorstep_port (const Doorstep *self)
{
  return self->port;
}

void
doorstep_free (Doorstep *self)
{
  g_ptr_array_unref (self->callers);
  source_drop (self->source);
  g_socket_close (self->socket, NULL);
  g_object_unref (self->socket);
  g_object_unref (self->certificate);
  g_free (self);
}
