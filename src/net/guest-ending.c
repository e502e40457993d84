/* A guest that has the finished game hosts it itself, to replay it from any side, save it, or play
 * on from any moment. Only the chat still goes to the other machine. */
#include "net/guest-private.h"
#include "net/server.h"

/* The host starts with whichever person comes first. */
static void
on_frame (Frame *frame, gpointer data)
{
  Guest *self = data;

  self->seated |= view_side (frame->view) == view_side (self->view);
  if (self->seated)
    link_deliver_frame (&self->link, frame);
  else
    frame_free (frame);
}

static void
on_notice (const Notice *notice, gpointer data)
{
  link_deliver_notice (&((Guest *) data)->link, notice);
}

void
guest_host_game (Guest *self)
{
  static const LinkListener listener = { on_frame, on_notice };

  if (self->match == NULL || self->replaying || self->link.listener == NULL)
    return;

  Host *host = host_new (g_steal_pointer (&self->match), self->autosave, self->stamp);

  self->local = host_connect (host, EVERY_SEAT);
  link_listen (self->local, &listener, self);
  link_send (self->local, &(Request){ REQUEST_WATCH, .side = view_side (self->view) });
  if (self->preferences.kind == REQUEST_PREFER)
    link_send (self->local, &self->preferences);
  server_start_host (host, guest_unref, g_rc_box_acquire (self));
}

void
guest_take_game (Guest *self, Match *match, GFile *autosave, char *stamp)
{
  guest_tell_host (self, (Request){ .kind = REQUEST_FETCHED });
  if (self->fetched)
    {
      match_free (match);
      return;
    }
  self->fetched = TRUE;
  self->match = match;
  self->autosave = autosave;
  self->stamp = stamp;
  guest_host_game (self);
}

void
guest_tell_local_host (Guest *self, const Request *request)
{
  /* A new game begins, which the others are not in. */
  if (request->kind == REQUEST_BRANCH)
    {
      guest_hang_up (self);
      link_deliver_notice (&self->link, &(Notice){ .kind = NOTICE_ATTENDANCE });
      link_deliver_notice (&self->link, &(Notice){ NOTICE_CONTACT, .contact = HOST_REACHED });
    }
  link_send (self->local, request);
}
