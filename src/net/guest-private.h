#pragma once

#include "net/channel.h"
#include "net/guest.h"
#include "net/inbox.h"

/* It is counted: by its user until the link is closed, and by whatever is under way. */
typedef struct
{
  Link link;
  GuestOptions options;
  Ticket *ticket;
  gboolean ticket_changed;
  int written_turn;     /* of the ticket in the file; -1 until it has been written */
  gboolean ticket_void; /* the invitation is revoked, or the finished game has taken its place */

  /* The connection. */
  GCancellable *closed;
  Channel *channel; /* or NULL */
  Inbox *inbox;
  gboolean reading; /* another thread has the inbox */
  gboolean reached; /* this connection has had a frame */
  int failures;     /* since one last had */
  guint retry;

  /* The last frame that was passed on. Its revision counts on across connections. */
  View *view;
  guint held;
  guint revision;
  guint first_revision; /* what this connection's revisions are counted from */

  /* What the host has to be told again after a cut. */
  Request preferences;
  GArray *unsaid; /* of Request: the chat that has waited for it */
  gboolean has_pending;
  Request pending; /* a change to the game that no frame has answered */
  gboolean replaying;
  gboolean paused;
  gboolean seeking;
  gboolean has_next_seek; /* only the last of those that come meanwhile is sent */
  guint next_seek;

  /* The end. */
  gboolean fetched;
  Match *match; /* until it is hosted here */
  GFile *autosave;
  char *stamp;
  Link *local;
  gboolean seated; /* that link shows the guest's side */
} Guest;

void guest_unref (gpointer self);

/* guest.c */
/* Both take the frame. The second is the first of a connection. */
void guest_pass_frame (Guest *self, Frame *frame);
void guest_pass_first_frame (Guest *self, Frame *frame);
void guest_pass_notice (Guest *self, const Notice *notice);

/* guest-connection.c */
void guest_connect (Guest *self);
/* For good. What has been sent still goes out. */
void guest_hang_up (Guest *self);
/* Does nothing while the host is not reached. */
void guest_tell_host (Guest *self, Request request);

/* guest-ending.c */
/* Takes the finished game, and the name and stamp of any file that it is in. */
void guest_take_game (Guest *self, Match *match, GFile *autosave, char *stamp);
/* Goes over to the finished game, if that has come and no replay is under way. */
void guest_host_game (Guest *self);
void guest_tell_local_host (Guest *self, const Request *request);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Guest, guest_unref)
