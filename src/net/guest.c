/* Requests on their way up, and frames on their way down. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/arrays.h"
#include "core/scenario/files.h"
#include "net/guest-private.h"

/* Up */

static gboolean
changes_the_game (const Request *request)
{
  return request->kind >= REQUEST_ACT && request->kind <= REQUEST_SKIP;
}

static void
seek (Guest *self, guint position)
{
  self->has_next_seek = self->seeking || !self->reached;
  self->next_seek = position;
  if (self->has_next_seek)
    return;
  self->seeking = TRUE;
  guest_tell_host (self, (Request){ REQUEST_SEEK, .position = position });
}

static void
remember (Guest *self, const Request *request)
{
  if (changes_the_game (request) && request->revision == self->revision)
    {
      self->has_pending = TRUE;
      self->pending = *request;
    }
  else if (request->kind == REQUEST_PREFER)
    {
      self->preferences = *request;
      self->ticket->stride = request->stride;
    }
  else if (request->kind == REQUEST_PAUSE || request->kind == REQUEST_PLAY)
    self->paused = request->kind == REQUEST_PAUSE;
  else if (request->kind == REQUEST_SEEK || request->kind == REQUEST_RESUME)
    {
      self->replaying = request->kind == REQUEST_SEEK;
      self->has_next_seek = FALSE;
    }
}

/* A host takes a longer line for a fault. */
static void
say (Guest *self, Request request)
{
  request.text = chat_clean (request.text);
  if (self->reached)
    {
      guest_tell_host (self, request);
      request_clear (&request);
    }
  else
    g_array_append_val (self->unsaid, request);
}

static void
refuse (const Guest *self, const char *reason)
{
  g_auto (Notice) notice = {
    NOTICE_REFUSED,
    .text = g_strdup (reason != NULL ? reason : _ ("That cannot be done from this seat."))
  };

  link_deliver_notice (&self->link, &notice);
}

static void
send_request (Link *link, const Request *request)
{
  g_autoptr (Guest) self = g_rc_box_acquire ((Guest *) link);
  Request copy = *request;

  if (self->local != NULL && (request->kind != REQUEST_SAY || self->channel == NULL))
    {
      guest_tell_local_host (self, request);
      return;
    }
  remember (self, request);
  copy.revision -= MIN (copy.revision, self->first_revision);
  if (request->kind == REQUEST_SEEK)
    seek (self, request->position);
  else if (request->kind == REQUEST_SAY)
    say (self, copy);
  else if (request->kind < REQUEST_FETCHED && request->kind != REQUEST_WATCH)
    guest_tell_host (self, copy);
  else
    refuse (self, NULL);
  guest_host_game (self);
}

/* Down */

static void
note_progress (Guest *self, const Frame *frame)
{
  Ticket *ticket = self->ticket;
  const Scenario *scenario = view_scenario (frame->view);

  self->ticket_changed = TRUE;
  g_free (ticket->title);
  g_free (ticket->side);
  ticket->title = g_strdup (scenario->title);
  ticket->side = g_strdup (scenario_side (scenario, view_side (frame->view))->name);
  ticket->translatable = scenario->translatable;
  if (self->replaying)
    return;
  ticket->seen = (int) self->held;
  ticket->turn = view_status (frame->view).turn;
}

void
guest_pass_frame (Guest *self, Frame *frame)
{
  /* It follows one that was held back, and a seek is on its way. */
  if (frame->kind == FRAME_ACTION ? frame->kept != self->held : frame->kept > self->held)
    {
      frame_free (frame);
      return;
    }
  view_unref (self->view);
  self->view = view_ref (frame->view);
  self->held = frame->kept + frame->events->len;
  self->revision = frame->revision += self->first_revision;
  self->has_pending = FALSE;
  self->seeking &= frame->kind != FRAME_JUMP;
  if (self->has_next_seek)
    seek (self, self->next_seek);
  note_progress (self, frame);
  link_deliver_frame (&self->link, frame);
}

static GBytes *
format_view (const View *view)
{
  XmlWriter *writer = xml_writer_new ();

  view_write (view, writer);
  return xml_writer_finish (writer);
}

/* Then the pending request was either lost, or changed nothing. */
static gboolean
is_as_before (const Guest *self, const Frame *frame)
{
  if (frame->past || frame->length != self->held)
    return FALSE;

  g_autoptr (GBytes) before = format_view (self->view);
  g_autoptr (GBytes) now = format_view (frame->view);

  return g_bytes_equal (before, now);
}

static void
tell_again (Guest *self)
{
  if (self->preferences.kind == REQUEST_PREFER)
    guest_tell_host (self, self->preferences);
  if (self->paused)
    guest_tell_host (self, (Request){ .kind = REQUEST_PAUSE });
  for (guint i = 0; i < self->unsaid->len; i++)
    guest_tell_host (self, g_array_index (self->unsaid, Request, i));
  g_array_set_size (self->unsaid, 0);
}

void
guest_pass_first_frame (Guest *self, Frame *frame)
{
  gboolean asks_again = self->has_pending && !self->replaying && is_as_before (self, frame);

  self->seeking = FALSE;
  self->first_revision = self->revision - (asks_again ? 1 : 0);
  tell_again (self);
  if (!asks_again && !self->replaying)
    {
      guest_pass_frame (self, frame);
      return;
    }

  /* The screen is waiting for something else. */
  Request again = self->pending;

  again.revision = frame->revision;
  frame_free (frame);
  if (asks_again)
    guest_tell_host (self, again);
  else
    seek (self, self->has_next_seek ? self->next_seek : self->held);
}

/* The host gives no reasons, so they are found here, in the guest's language. */
void
guest_pass_notice (Guest *self, const Notice *notice)
{
  g_autoptr (GError) error = NULL;

  if (notice->kind != NOTICE_REFUSED && notice->kind != NOTICE_FAILED)
    {
      link_deliver_notice (&self->link, notice);
      return;
    }
  if (self->has_pending && self->pending.kind == REQUEST_ACT)
    view_check (self->view, self->pending.action, &error);
  self->has_pending = FALSE;
  refuse (self, error != NULL ? error->message : NULL);
}

/* The link */

static void
guest_clear (Guest *self)
{
  g_autoptr (GFile) file = ticket_file (&self->ticket->invitation);

  if (self->options.keeps && self->ticket_void)
    g_file_delete (file, NULL, NULL);
  else if (self->options.keeps && self->ticket_changed)
    {
      g_autoptr (GBytes) bytes = ticket_format (self->ticket);

      file_replace_private (file, bytes, NULL);
    }
  ticket_free (self->ticket);
  g_object_unref (self->closed);
  inbox_free (self->inbox);
  g_array_unref (self->unsaid);
  view_unref (self->view);
  g_clear_pointer (&self->match, match_free);
  g_clear_object (&self->autosave);
  g_free (self->stamp);
  if (self->options.stopped != NULL)
    self->options.stopped (self->options.data);
}

void
guest_unref (gpointer self)
{
  g_rc_box_release_full (self, (GDestroyNotify) guest_clear);
}

static void
close_link (Link *link)
{
  Guest *self = (Guest *) link;

  guest_hang_up (self);
  g_clear_pointer (&self->local, link_close);
  guest_unref (self);
}

Link *
guest_join (Ticket *ticket, const GuestOptions *options)
{
  Guest *self = g_rc_box_new (Guest);

  *self = (Guest){ .link = { .send = send_request, .close = close_link },
                   .options = *options,
                   .ticket = ticket,
                   .written_turn = -1,
                   .closed = g_cancellable_new (),
                   .inbox = inbox_new (),
                   .unsaid = owning_array_new (sizeof (Request), (GDestroyNotify) request_clear) };
  guest_connect (self);
  return &self->link;
}
