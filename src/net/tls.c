#include "net/tls.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

/* GIO's own constructors read the system's whole store of authorities before they can be told that
 * it is not wanted. */
GTlsConnection *
tls_connection_new (GSocketConnection *connection, GTlsCertificate *certificate, GError **error)
{
  GTlsBackend *backend = g_tls_backend_get_default ();
  GType type = certificate != NULL ? g_tls_backend_get_server_connection_type (backend)
                                   : g_tls_backend_get_client_connection_type (backend);

  g_socket_set_option (g_socket_connection_get_socket (connection), IPPROTO_TCP, TCP_NODELAY, TRUE,
                       NULL);
  return g_initable_new (type, NULL, error, "base-io-stream", connection, "certificate",
                         certificate, "database", NULL, NULL);
}
