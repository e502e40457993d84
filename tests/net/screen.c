#include "net/screen.h"

#include "net/channel.h"
#include "systems/cards/rules/card-action.h"
#include "systems/conquest/rules/command.h"
#include "systems/list.h"

#define PATIENCE (120 * G_TIME_SPAN_SECOND)
#define UNDO_EVERY 4

static gboolean
wake (gpointer data G_GNUC_UNUSED)
{
  return G_SOURCE_CONTINUE;
}

void
wait_a_moment (gint64 since, const char *condition)
{
  guint timer = g_timeout_add (5, wake, NULL);

  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("This never came true: %s", condition);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
}

void
wait_for_milliseconds (int count)
{
  gint64 end = g_get_monotonic_time () + count * G_TIME_SPAN_MILLISECOND;

  WAIT_UNTIL (g_get_monotonic_time () >= end);
}

/* Playing */

Action
resignation_for (const Scenario *scenario)
{
  return scenario->rules == RULES_CARDS
             ? action_from_card (action_at (ACTION_RESIGN, UNIT_NONE, HEX_NONE))
             : action_from_command (command_make (COMMAND_RESIGN, UNIT_NONE));
}

static Request
next_request (const Screen *self)
{
  const View *view = self->frame->view;
  g_autoptr (GArray) scratch = g_array_new (FALSE, FALSE, sizeof (Action));

  if (self->asked == self->last_ask)
    return (Request){ REQUEST_ACT, .action = resignation_for (view_scenario (view)) };
  if (self->frame->can_undo && self->asked % UNDO_EVERY == UNDO_EVERY - 1)
    return (Request){ .kind = REQUEST_UNDO };
  return (Request){ REQUEST_ACT, .action = view_random_choice (view, self->asked, scratch) };
}

static void
play (Screen *self)
{
  if (self->asked >= self->last_ask + self->resigns || !screen_decides (self))
    return;

  Request request = next_request (self);

  self->asked++;
  self->last_kind = request.kind;
  screen_answer (self, request);
}

void
screen_play (Screen *self, int count, gboolean then_resign)
{
  self->last_ask = self->asked + count;
  self->resigns = then_resign;
  play (self);
}

void
screen_play_and_wait (Screen *self, int count)
{
  for (int i = 0; i < count; i++)
    {
      WAIT_UNTIL (screen_decides (self));

      int frames = self->n_frames;

      screen_play (self, 1, FALSE);
      WAIT_UNTIL (self->n_frames > frames);
    }
  WAIT_UNTIL (screen_decides (self));
}

/* Listening */

static void
on_frame (Frame *frame, gpointer data)
{
  Screen *self = data;

  g_assert_cmpuint (frame->kept, <=, self->events->len);
  if (frame->kind == FRAME_ACTION)
    g_assert_cmpuint (frame->kept, ==, self->events->len);
  if (self->inspect != NULL)
    self->inspect (self, frame);
  g_array_append_vals (g_array_set_size (self->events, frame->kept), frame->events->data,
                       frame->events->len);
  g_clear_pointer (&self->frame, frame_free);
  self->frame = frame;
  self->n_frames++;
  self->n_past_frames += frame->past;
  play (self);
  screen_answer (self, (Request){ .kind = REQUEST_SHOWN });
}

/* A host repeats the chat to each connection. */
static void
take_chat (Screen *self, const Notice *notice)
{
  if (notice->time <= self->chat_time)
    return;
  self->chat_time = notice->time;
  g_string_append_printf (self->chat, "%s %d%s%s\n", chat_words[notice->chat], notice->side,
                          notice->text != NULL ? " " : "",
                          notice->text != NULL ? notice->text : "");
}

static void
take_contact (Screen *self, const Notice *notice)
{
  g_free (self->cause);
  self->cause = g_strdup (notice->text);
  self->contact = notice->contact;
  self->n_arrivals += notice->contact == HOST_REACHED;
  self->n_losses += notice->contact == HOST_LOST;
}

static void
on_notice (const Notice *notice, gpointer data)
{
  Screen *self = data;

  if (notice->kind == NOTICE_REFUSED)
    {
      g_free (self->refusal);
      self->refusal = g_strdup (notice->text);
      self->n_refusals++;
    }
  else if (notice->kind == NOTICE_DOOR)
    {
      g_clear_pointer (&self->door, door_free);
      self->door = door_copy (notice->door);
    }
  else if (notice->kind == NOTICE_ATTENDANCE)
    self->attendance = notice->attendance;
  else if (notice->kind == NOTICE_CHAT)
    take_chat (self, notice);
  else if (notice->kind == NOTICE_CONTACT)
    take_contact (self, notice);
  else if (notice->kind == NOTICE_CLOCK)
    self->n_ticks++;
  else if (notice->kind == NOTICE_SAVED)
    self->n_saves++;
  else
    g_error ("Notice %d: %s", notice->kind, notice->text);
}

static void
overhear (GBytes *message, gpointer data)
{
  GString *wire = ((Screen *) data)->wire;

  g_string_append_len (wire, g_bytes_get_data (message, NULL), (gssize) g_bytes_get_size (message));
  g_string_append_c (wire, MESSAGE_END);
}

static void
on_stopped (gpointer data)
{
  ((Screen *) data)->stopped = TRUE;
}

static Screen *
screen_alloc (void)
{
  return g_memdup2 (&(Screen){ .wire = g_string_new (NULL),
                               .events = g_array_new (FALSE, FALSE, sizeof (Event)),
                               .chat = g_string_new (NULL) },
                    sizeof (Screen));
}

static Screen *
listen_to (Screen *self, Link *link)
{
  static const LinkListener listener = { on_frame, on_notice };

  self->link = link;
  link_listen (link, &listener, self);
  return self;
}

Screen *
screen_new (Link *link)
{
  Screen *self = screen_alloc ();

  self->stopped = TRUE;
  return listen_to (self, link);
}

Screen *
screen_call_with (Ticket *ticket, gboolean keeps)
{
  Screen *self = screen_alloc ();

  return listen_to (self,
                    guest_join (ticket, &(GuestOptions){ keeps, overhear, on_stopped, self }));
}

Screen *
screen_call (const Invitation *invitation)
{
  return screen_call_with (ticket_new (invitation), FALSE);
}

Screen *
screen_join (const Invitation *invitation)
{
  Screen *self = screen_call (invitation);

  WAIT_UNTIL (self->attendance.present != 0 || self->contact == HOST_REFUSED);
  g_assert_cmpstr (self->cause, ==, NULL);
  return self;
}

void
screen_free (Screen *self)
{
  link_close (self->link);
  WAIT_UNTIL (self->stopped);
  g_string_free (self->wire, TRUE);
  g_clear_pointer (&self->frame, frame_free);
  g_array_unref (self->events);
  g_free (self->refusal);
  g_clear_pointer (&self->door, door_free);
  g_free (self->cause);
  g_string_free (self->chat, TRUE);
  g_free (self);
}

/* Asking */

void
screen_send (const Screen *self, Request request)
{
  link_send (self->link, &request);
}

void
screen_answer (const Screen *self, Request request)
{
  if (request.kind <= REQUEST_SKIP)
    {
      request.side = screen_side (self);
      request.revision = self->frame->revision;
    }
  screen_send (self, request);
}

const Frame *
screen_ask (Screen *self, Request request)
{
  int frames = self->n_frames;

  screen_answer (self, request);
  WAIT_UNTIL (self->n_frames > frames);
  return self->frame;
}

void
screen_assert_refused (Screen *self, Request request)
{
  int refusals = self->n_refusals;

  screen_answer (self, request);
  WAIT_UNTIL (self->n_refusals > refusals);
}

void
screen_say (const Screen *self, const char *text, gboolean to_allies)
{
  screen_send (self, (Request){ REQUEST_SAY, .text = (char *) text, .to_allies = to_allies });
}

gboolean
screen_has_heard (const Screen *self, const char *line)
{
  return strstr (self->chat->str, line) != NULL;
}

SideId
screen_side (const Screen *self)
{
  return view_side (self->frame->view);
}

gboolean
screen_decides (const Screen *self)
{
  const Frame *frame = self->frame;

  return frame != NULL && !frame->past && !frame->passing &&
         (frame->people & side_bit (screen_side (self))) &&
         view_status (frame->view).side == screen_side (self);
}

gboolean
screen_is_finished (const Screen *self)
{
  return self->frame != NULL && self->frame->finished && !self->frame->past;
}

char *
screen_text (const Screen *self)
{
  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "screen");
  view_write (self->frame->view, writer);
  events_write (self->events, 0, "events", view_scenario (self->frame->view), writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
