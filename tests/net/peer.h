/* One end of a connection on loopback, which says whatever a test wants. */
#pragma once

#include "link/hello.h"
#include "net/channel.h"

typedef struct
{
  Channel *channel;
  GString *heard; /* but for heartbeats */
  int n_heartbeats;
  gboolean lost;
} Peer;

/* A plain connection. @from is an address of this machine, or NULL. */
GSocketConnection *plain_connect (const Address *address, const char *from);
/* Whether the other end has closed it. Anything that it has sent is thrown away. */
gboolean plain_is_closed (GSocketConnection *connection);
/* @shaken is called as for g_tls_connection_handshake_async(). Any certificate will do. */
void tls_connect_async (GSocketConnection *plain, GAsyncReadyCallback shaken, gpointer data);
/* The same, and it waits. The caller unrefs it. */
GTlsConnection *tls_connect (GSocketConnection *plain);
/* Bare bytes. It blocks, so any thread may call it. FALSE if the connection is closed. */
gboolean tls_write (GTlsConnection *tls, const char *bytes, gsize size);

/* Takes @channel. */
Peer *peer_new (Channel *channel);
/* It waits for the handshake, and has said nothing. */
Peer *peer_connect (const Address *address, const char *from);
/* Besides, it says hello and waits until it is shown to be present. */
Peer *peer_join (const Invitation *invitation);
void peer_free (Peer *self);

void peer_say (const Peer *self, const char *text);
void peer_greet (const Peer *self, const Invitation *invitation);
int peer_count (const Peer *self, const char *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Peer, peer_free)
