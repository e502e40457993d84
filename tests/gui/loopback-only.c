/* Through the linker's --wrap, keeps whatever a test clicks or types from listening on, or
 * connecting to, anything but this machine. */
#include <gio/gio.h>

gboolean
__real_g_socket_bind (GSocket *socket, GSocketAddress *address, gboolean reuse, GError **error);
gboolean
__wrap_g_socket_bind (GSocket *socket, GSocketAddress *address, gboolean reuse, GError **error);
void __real_g_socket_client_connect_async (GSocketClient *client,
                                           GSocketConnectable *address,
                                           GCancellable *cancellable,
                                           GAsyncReadyCallback callback,
                                           gpointer data);
void __wrap_g_socket_client_connect_async (GSocketClient *client,
                                           GSocketConnectable *address,
                                           GCancellable *cancellable,
                                           GAsyncReadyCallback callback,
                                           gpointer data);

gboolean
__wrap_g_socket_bind (GSocket *socket, GSocketAddress *address, gboolean reuse, GError **error)
{
  if (g_inet_address_get_is_loopback (
          g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address))))
    return __real_g_socket_bind (socket, address, reuse, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Tests listen only on loopback");
  return FALSE;
}

void
__wrap_g_socket_client_connect_async (GSocketClient *client,
                                      GSocketConnectable *address,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer data)
{
  g_autoptr (GInetAddress) numbers =
      g_inet_address_new_from_string (g_network_address_get_hostname (G_NETWORK_ADDRESS (address)));

  if (numbers != NULL && g_inet_address_get_is_loopback (numbers))
    __real_g_socket_client_connect_async (client, address, cancellable, callback, data);
  else
    g_task_report_new_error (client, callback, data, NULL, G_IO_ERROR,
                             G_IO_ERROR_NETWORK_UNREACHABLE, "Tests connect only to loopback");
}
