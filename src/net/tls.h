/* Puts TLS on a TCP connection, for either end. */
#pragma once

#include <gio/gio.h>

/* The host's end if there is a @certificate, and else the guest's. It has had no handshake yet, and
 * trusts no authority. NULL if this system has no TLS. */
GTlsConnection *
tls_connection_new (GSocketConnection *connection, GTlsCertificate *certificate, GError **error);
