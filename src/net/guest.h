/* A link to a seat in a game on another machine.
 *
 * It connects again by itself, and tells how that goes with NOTICE_CONTACT. A request that may have
 * been lost is sent again only if the game is exactly as it was, so none is carried out twice. When
 * the game is over the host sends all of it, and the link goes on with a host of its own. */
#pragma once

#include "link/link.h"
#include "net/ticket.h"

/* Any of these may be 0. */
typedef struct
{
  gboolean keeps; /* the ticket among the autosaves, and then the finished game in its place */
  void (*overhear) (GBytes *message, gpointer data); /* each that comes, but for heartbeats */
  GDestroyNotify stopped; /* once the link has been closed, and all is written */
  gpointer data;
} GuestOptions;

/* Takes @ticket. */
Link *guest_join (Ticket *ticket, const GuestOptions *options);
