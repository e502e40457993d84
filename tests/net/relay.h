/* Stands between a guest and its host, with the host's own key, so that it can cut the connection
 * at any message. Heartbeats are neither passed on nor counted. */
#pragma once

#include "net/party.h"

typedef struct Passage Passage;

typedef struct
{
  Invitation invitation; /* to the relay */
  const char *from;      /* the address that it calls the host from, or NULL */

  /* Messages count from 0, each way. The connection is cut once, at the one with this number. */
  int cut_at;
  gboolean cuts_up;    /* among those to the host */
  gboolean cuts_after; /* that one still arrives */
  gboolean has_cut;
  int counts[2]; /* down and up */

  Address host;
  gpointer doorstep;
  GPtrArray *passages;
  int busy;
} Relay;

Relay *relay_new (const Party *party, SideId side);
void relay_free (Relay *self);
/* Cuts the guest off, and leaves the host's end open as if nothing had happened. */
void relay_strand (Relay *self);
/* Whether the host has closed the nth connection. */
gboolean relay_host_has_closed (const Relay *self, guint nth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Relay, relay_free)
