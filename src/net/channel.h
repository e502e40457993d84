/* Whole messages over a TLS connection, each ended by the character RS. It never blocks. It sends
 * an empty message when it has been idle, and gives up on a peer that is silent or does not read.
 * Like all of this folder, it works in the default main context. */
#pragma once

#include <gio/gio.h>

#define MESSAGE_END '\x1e'

typedef struct Channel Channel;

typedef struct
{
  void (*message) (GBytes *message, gpointer data);  /* it is empty for a heartbeat */
  void (*lost) (const GError *cause, gpointer data); /* the channel still has to be closed */
} ChannelListener;

/* @tls has had its handshake. A message that comes may have up to @limit bytes. */
Channel *channel_new (GTlsConnection *tls, gsize limit);
void channel_listen (Channel *self, const ChannelListener *listener, gpointer data);
void channel_send (Channel *self, GBytes *message);
/* While it is paused, nothing comes, and the other end is soon kept from sending. */
void channel_set_paused (Channel *self, gboolean paused);

/* After either of these, nothing more comes. */
void channel_close (Channel *self);
/* First sends what is queued, and waits a moment for the other end to close. @done may be NULL. */
void channel_finish (Channel *self, GDestroyNotify done, gpointer data);

/* Ends a connection at once, and with it whatever is being done on it. */
void connection_cut (GIOStream *connection);
