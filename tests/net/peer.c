#include "net/peer.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include "link/wire.h"
#include "net/screen.h"

/* The system answers for a socket that listens, so this waits for no main loop. */
GSocketConnection *
plain_connect (const Address *address, const char *from)
{
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  g_autoptr (GSocketAddress) target =
      g_inet_socket_address_new_from_string (address->host, address->port);
  g_autoptr (GSocketAddress) source =
      from != NULL ? g_inet_socket_address_new_from_string (from, 0) : NULL;
  g_autoptr (GError) error = NULL;

  g_socket_client_set_enable_proxy (client, FALSE);
  g_socket_client_set_local_address (client, source);

  GSocketConnection *connection =
      g_socket_client_connect (client, G_SOCKET_CONNECTABLE (target), NULL, &error);

  g_assert_no_error (error);
  g_socket_set_option (g_socket_connection_get_socket (connection), IPPROTO_TCP, TCP_NODELAY, TRUE,
                       NULL);
  return connection;
}

gboolean
plain_is_closed (GSocketConnection *connection)
{
  g_autoptr (GError) error = NULL;
  char buffer[4096];
  gssize size = g_socket_receive_with_blocking (g_socket_connection_get_socket (connection), buffer,
                                                sizeof buffer, FALSE, NULL, &error);

  return size <= 0 && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
}

static gboolean
accept_any (void)
{
  return TRUE;
}

void
tls_connect_async (GSocketConnection *plain, GAsyncReadyCallback shaken, gpointer data)
{
  g_autoptr (GIOStream) tls = g_tls_client_connection_new (G_IO_STREAM (plain), NULL, NULL);

  g_assert_nonnull (tls);
  g_tls_connection_set_database (G_TLS_CONNECTION (tls), NULL);
  g_signal_connect (tls, "accept-certificate", G_CALLBACK (accept_any), NULL);
  g_tls_connection_handshake_async (G_TLS_CONNECTION (tls), G_PRIORITY_DEFAULT, NULL, shaken, data);
}

static void
on_message (GBytes *message, gpointer data)
{
  Peer *self = data;
  gsize size = 0;
  const char *text = g_bytes_get_data (message, &size);

  if (size == 0)
    self->n_heartbeats++;
  else
    g_string_append_len (self->heard, text, (gssize) size);
}

static void
on_lost (const GError *cause G_GNUC_UNUSED, gpointer data)
{
  ((Peer *) data)->lost = TRUE;
}

Peer *
peer_new (Channel *channel)
{
  static const ChannelListener listener = { on_message, on_lost };
  Peer *self = g_new (Peer, 1);

  *self = (Peer){ channel, .heard = g_string_new (NULL) };
  channel_listen (channel, &listener, self);
  return self;
}

static void
on_shaken (GObject *tls, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  g_tls_connection_handshake_finish (G_TLS_CONNECTION (tls), result, &error);
  g_assert_no_error (error);
  *(GTlsConnection **) data = G_TLS_CONNECTION (g_object_ref (tls));
}

GTlsConnection *
tls_connect (GSocketConnection *plain)
{
  GTlsConnection *tls = NULL;

  tls_connect_async (plain, on_shaken, (gpointer) &tls);
  WAIT_UNTIL (tls != NULL);
  return tls;
}

gboolean
tls_write (GTlsConnection *tls, const char *bytes, gsize size)
{
  /* glib-networking leaks the error if it is not asked for. */
  g_autoptr (GError) error = NULL;

  return g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (tls)), bytes, size,
                                    NULL, NULL, &error);
}

Peer *
peer_connect (const Address *address, const char *from)
{
  g_autoptr (GSocketConnection) plain = plain_connect (address, from);
  g_autoptr (GTlsConnection) tls = tls_connect (plain);

  return peer_new (channel_new (tls, MAX_HOST_MESSAGE));
}

Peer *
peer_join (const Invitation *invitation)
{
  Peer *self = peer_connect (&invitation->address, NULL);

  peer_greet (self, invitation);
  WAIT_UNTIL (peer_count (self, "\"attendance\"") > 0);
  return self;
}

void
peer_free (Peer *self)
{
  channel_close (self->channel);
  g_string_free (self->heard, TRUE);
  g_free (self);
}

void
peer_say (const Peer *self, const char *text)
{
  g_autoptr (GBytes) message = g_bytes_new (text, strlen (text));

  channel_send (self->channel, message);
}

void
peer_greet (const Peer *self, const Invitation *invitation)
{
  g_autoptr (GBytes) hello =
      hello_format (&(Hello){ PROTOCOL, invitation->token, SEEN_NOTHING, STRIDE_ACTION });

  channel_send (self->channel, hello);
}

int
peer_count (const Peer *self, const char *part)
{
  int count = 0;

  for (const char *at = strstr (self->heard->str, part); at != NULL; at = strstr (at + 1, part))
    count++;
  return count;
}
