/* Connects to the host of an invitation, and to nothing else: no proxy is asked. */
#pragma once

#include "link/invitation.h"

void dial_async (const Invitation *invitation,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer data);
/* A connection to the holder of the invitation's key, on which nothing has been said yet. If
 * someone else answers, the error is G_TLS_ERROR_BAD_CERTIFICATE. */
GTlsConnection *dial_finish (GAsyncResult *result, GError **error);

/* What to try when a host cannot be reached, a line for each. */
const char *dial_advice (void);
