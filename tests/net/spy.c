#include "net/spy.h"

#include "link/wire.h"

static void
keep_frame (Spy *self, Frame *frame)
{
  SideId side = view_side (frame->view);

  g_clear_pointer (&self->frames[side], frame_free);
  self->frames[side] = frame;
  self->n_frames[side]++;
}

static void
on_frame (Frame *frame, gpointer data)
{
  keep_frame (data, frame);
}

static void
on_notice (const Notice *notice, gpointer data G_GNUC_UNUSED)
{
  g_assert_cmpint (notice->kind, ==, NOTICE_CHAT);
}

static void
on_message (GBytes *message, gpointer data)
{
  Spy *self = data;
  g_autofree char *text = text_of (message);
  g_auto (Letter) letter = { 0 };
  g_autoptr (GError) error = NULL;

  g_string_append (self->bytes, text);
  inbox_read (self->inbox, message, &letter, &error);
  g_assert_no_error (error);
  if (letter.frame != NULL)
    keep_frame (self, g_steal_pointer (&letter.frame));
}

static void
on_done (gint64 cost G_GNUC_UNUSED, gpointer data)
{
  ((Spy *) data)->undone--;
}

static void
on_dismissed (Farewell reason, gpointer data G_GNUC_UNUSED)
{
  g_error ("It was dismissed for reason %d", reason);
}

static void
on_stopped (gpointer data)
{
  ((Spy *) data)->stopped = TRUE;
}

static void
send (Spy *self, Request request)
{
  const Frame *frame = self->frames[self->side];

  request.side = request.kind == REQUEST_WATCH ? 1 - MIN (self->side, 1) : self->side;
  request.revision = frame->revision;

  g_autoptr (GBytes) message = wire_format_request (view_scenario (frame->view), &request);

  self->undone++;
  visit_send (self->visit, message);
  WAIT_UNTIL (self->undone == 0);
}

/* It also waits for all that the host has sent so far. */
static void
pause_replay (Spy *self)
{
  send (self, (Request){ .kind = REQUEST_PAUSE });
}

/* The old visit ends only afterwards, since the host would pass for a guest that is away. */
static void
connect_anew (Spy *self, int seen, Stride stride)
{
  static const VisitListener listener = { on_message, on_done, on_dismissed };
  Visit *old = self->visit;

  inbox_restart (self->inbox);
  self->undone++;
  self->visit =
      host_admit (self->host, &(Hello){ PROTOCOL, self->token, seen, stride }, &listener, self);
  g_clear_pointer (&old, visit_end);
  WAIT_UNTIL (self->undone == 0);
  pause_replay (self);
}

Spy *
spy_new (Match *match, SideId side, guint64 seed)
{
  static const LinkListener listener = { on_frame, on_notice };
  Spy *self = g_new (Spy, 1);
  Hosting *hosting = hosting_new ();
  SideMask others = scenario_all_sides (match_scenario (match)) & ~side_bit (side);

  g_assert_true (hosting_invite (hosting, side, NULL));
  *self = (Spy){ host_new (match, NULL, NULL),         .side = side,
                 .token = hosting->door->tokens[side], .inbox = inbox_new (),
                 .bytes = g_string_new (NULL),         .rng = { seed } };
  host_set_hosting (self->host, hosting);
  for (SideId other = 0; other < MAX_SIDES; other++)
    if (others & side_bit (other))
      {
        self->links[other] = host_connect (self->host, side_bit (other));
        link_listen (self->links[other], &listener, self);
      }
  host_start (self->host, on_stopped, self);
  connect_anew (self, SEEN_NOTHING, STRIDE_ACTION);
  return self;
}

char *
spy_finish (Spy *self)
{
  g_autoptr (GRegex) time = g_regex_new ("(line=\"[a-z-]+\") time=\"\\d+\"", 0, 0, NULL);

  pause_replay (self);
  g_assert_false (self->frames[self->side]->finished);
  visit_end (self->visit);
  for (SideId side = 0; side < MAX_SIDES; side++)
    {
      g_clear_pointer (&self->links[side], link_close);
      g_clear_pointer (&self->frames[side], frame_free);
    }
  WAIT_UNTIL (self->stopped);

  char *bytes = g_regex_replace (time, self->bytes->str, -1, 0, "\\1", 0, NULL);

  inbox_free (self->inbox);
  g_string_free (self->bytes, TRUE);
  g_free (self);
  return bytes;
}

static void
pry_once (Spy *self)
{
  const Frame *frame = self->frames[self->side];
  int length = (int) frame->length;
  int position = MAX (0, length - rng_below (&self->rng, rng_below (&self->rng, 2) ? 4 : 40));
  int choice = rng_below (&self->rng, 9);

  if (choice < 3)
    send (self, (Request){ REQUEST_SEEK, .position = choice == 0 ? length : position });
  else if (choice < 5)
    connect_anew (self, choice == 3 ? position : rng_below (&self->rng, 3) - 1,
                  rng_below (&self->rng, 2));
  else if (choice == 5 && frame->past)
    {
      send (self, (Request){ .kind = REQUEST_STEP });
      send (self, (Request){ .kind = REQUEST_SHOWN });
    }
  else if (choice == 6)
    send (self, (Request){ .kind = frame->past ? REQUEST_RESUME : REQUEST_STOP_SKIPPING });
  else if (choice == 7)
    send (self, (Request){ REQUEST_SAY, .text = (char *) "Where are you?" });
  else if (view_status (frame->view).side != self->side)
    send (self, (Request){ REQUEST_ACT, .action = rules_pass (view_scenario (frame->view)) });
  else
    send (self, (Request){ .kind = REQUEST_WATCH });
}

void
spy_pry (Spy *self)
{
  pause_replay (self);
  for (int i = rng_below (&self->rng, 3); i > 0; i--)
    pry_once (self);
}

void
spy_catch_up (Spy *self)
{
  connect_anew (self, 0, STRIDE_ACTION);
  send (self, (Request){ REQUEST_SEEK, .position = G_MAXINT });
}

const Frame *
spy_decider (Spy *self)
{
  pause_replay (self);

  SideId side = view_status (self->frames[self->side == 0 ? 1 : 0]->view).side;

  if (self->frames[side]->past)
    send (self, (Request){ .kind = REQUEST_RESUME });
  return self->frames[side];
}

void
spy_ask (Spy *self, Request request)
{
  const Frame *frame = spy_decider (self);
  SideId side = view_side (frame->view);
  int frames = self->n_frames[side];

  request.side = side;
  request.revision = frame->revision;
  if (side == self->side)
    send (self, request);
  else
    link_send (self->links[side], &request);
  WAIT_UNTIL (self->n_frames[side] > frames);
}
