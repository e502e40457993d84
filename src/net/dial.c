#include "config.h"

#include "net/dial.h"

#include <glib/gi18n-lib.h>

#include "net/times.h"
#include "net/tls.h"

typedef struct
{
  Invitation invitation;
  GCancellable *attempt; /* cancelled with the task, and when the time is up */
  guint timer;
} Dial;

static void
dial_free (Dial *dial)
{
  g_clear_handle_id (&dial->timer, g_source_remove);
  g_object_unref (dial->attempt);
  g_free (dial);
}

static void
on_too_slow (gpointer data)
{
  Dial *dial = data;

  dial->timer = 0;
  g_cancellable_cancel (dial->attempt);
}

static void
fail (GTask *task, const GError *cause)
{
  const Dial *dial = g_task_get_task_data (task);
  g_autofree char *address = address_format (&dial->invitation.address);

  if (g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_UNAVAILABLE))
    g_task_return_error (task, g_error_copy (cause));
  else if (cause->domain == G_RESOLVER_ERROR)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_HOST_NOT_FOUND,
                             _ ("No machine called %s was found."), dial->invitation.address.host);
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
    g_task_return_new_error (task, G_IO_ERROR, cause->code, _ ("No game is open at %s."), address);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE,
                             _ ("There is no answer from %s."), address);
}

/* Nobody vouches for a host's certificate. Its fingerprint is checked when the handshake is over,
 * which holds for a resumed session too. */
static gboolean
accept_for_now (void)
{
  return TRUE;
}

static gboolean
is_invited_by (const Invitation *invitation, GTlsConnection *tls)
{
  GTlsCertificate *certificate = g_tls_connection_get_peer_certificate (tls);

  if (certificate == NULL)
    return FALSE;

  Fingerprint key = fingerprint_of (certificate);

  return g_str_equal (key.text, invitation->key.text);
}

static void
on_handshake (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  GTlsConnection *tls = G_TLS_CONNECTION (source);
  Dial *dial = g_task_get_task_data (task);
  g_autofree char *address = address_format (&dial->invitation.address);

  g_clear_handle_id (&dial->timer, g_source_remove);
  if (!g_tls_connection_handshake_finish (tls, result, &error))
    fail (task, error);
  else if (!is_invited_by (&dial->invitation, tls))
    g_task_return_new_error (
        task, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE,
        _ ("What answers at %s does not have the key of this invitation, so it was told nothing. Ask the host for a new one."),
        address);
  else
    g_task_return_pointer (task, g_object_ref (tls), g_object_unref);
}

static void
on_connected (GObject *client, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  Dial *dial = g_task_get_task_data (task);
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, &error);
  g_autoptr (GTlsConnection) tls =
      connection != NULL ? tls_connection_new (connection, NULL, &error) : NULL;

  if (tls == NULL)
    {
      fail (task, error);
      return;
    }
  g_signal_connect (tls, "accept-certificate", G_CALLBACK (accept_for_now), NULL);
  g_tls_connection_handshake_async (tls, G_PRIORITY_DEFAULT, dial->attempt, on_handshake,
                                    g_steal_pointer (&task));
}

void
dial_async (const Invitation *invitation,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, data);
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  g_autoptr (GSocketConnectable) address =
      g_network_address_new (invitation->address.host, invitation->address.port);
  Dial *dial = g_new (Dial, 1);

  *dial = (Dial){ *invitation, g_cancellable_new (),
                  g_timeout_add_once (net_times.handshake, on_too_slow, dial) };
  g_task_set_task_data (task, dial, (GDestroyNotify) dial_free);
  if (cancellable != NULL)
    g_signal_connect_object (cancellable, "cancelled", G_CALLBACK (g_cancellable_cancel),
                             dial->attempt, G_CONNECT_SWAPPED);
  g_socket_client_set_enable_proxy (client, FALSE);
  g_socket_client_connect_async (client, address, dial->attempt, on_connected, task);
}

GTlsConnection *
dial_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const char *
dial_advice (void)
{
  return _ (
      "Check that the host has the game open, and that the address is still theirs.\n"
      "The host’s firewall has to let the port through.\n"
      "From another network, the host’s router has to forward the port.\n"
      "If it cannot, share a VPN, or run “hexfront-cli serve” on a machine that both can reach.");
}
