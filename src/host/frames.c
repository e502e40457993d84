/* What each link is sent, and when. */
#include "host/history.h"
#include "host/host-private.h"

/* A guest is not told the command line of an outside player. */
static char *
name_player (const Connection *connection, SideId side)
{
  const Host *host = connection->host;
  const char *name = match_player (host->match, side);

  if (match_is_person (host->match, side) && (guests_of (host) & side_bit (side)))
    return g_strdup (PLAYER_REMOTE);
  return g_strdup (is_guest (connection) && player_is_outside (name) ? "exec:" : name);
}

/* With the viewer's events from @start up to @end, and no view yet. */
static Frame *
make_frame (Connection *connection, FrameKind kind, guint start, guint end)
{
  const Match *match = connection->host->match;
  const Scenario *scenario = match_scenario (match);
  const GArray *events = match_events (match);
  SideId side = side_shown (connection);
  Frame *frame = frame_new (kind);

  frame->kept = kind == FRAME_ACTION ? connection->held
                                     : history_count_seen (events, scenario, side, 0, start);
  history_for_side (events, scenario, side, start, end, frame->events);
  frame->length = frame->kept + frame->events->len +
                  history_count_seen (events, scenario, side, end, events->len);
  frame->finished = match_status (match).side == SIDE_NONE;
  frame->people = seats_people (connection->host);
  frame->guests = guests_of (connection->host);
  for (SideId seat = 0; seat < (int) scenario->sides->len; seat++)
    {
      frame->players[seat] = name_player (connection, seat);
      frame->clocks[seat] = match_clock (match, seat);
    }
  return frame;
}

static void
send_frame (Connection *connection, Frame *frame)
{
  if (frame->guests != 0)
    referee_save (connection->host);
  frame->can_branch &= !is_guest (connection) && !guests_await_game (connection->host);
  if (frame->people & side_bit (connection->viewer))
    connection->last_person = connection->viewer;
  else if (frame->people == 0)
    connection->last_person = SIDE_NONE;
  if (!(frame->people & connection->seats & side_bit (connection->curtain)))
    connection->curtain = SIDE_NONE;
  frame->curtain = connection->curtain;
  frame->revision = connection->first_current = ++connection->revisions[connection->viewer];
  connection->status = view_status (frame->view);
  connection->length = frame->length;
  connection->held = frame->kept + frame->events->len;
  connection->shown = connection->history_cut = FALSE;
  connection->stepping &= frame->events->len == 0;
  post_frame (connection, frame);
}

/* Once somebody takes a seat, an onlooker is back with one side and its events. */
static void
check_onlooker (Connection *connection)
{
  if (connection->onlooking && !seats_may_watch (connection, SIDE_NONE))
    {
      connection->onlooking = FALSE;
      connection->history_cut = TRUE;
    }
}

void
show_present (Connection *connection, FrameKind kind, guint start)
{
  check_onlooker (connection);

  const Host *host = connection->host;
  const Match *match = host->match;
  Frame *frame = connection->history_cut ? make_frame (connection, FRAME_JUMP, 0, n_events (host))
                                         : make_frame (connection, kind, start, n_events (host));

  frame->view = match_observe (match, side_shown (connection));
  frame->can_branch = match_is_resumable (match);
  frame->skipping = host->wishes[connection->viewer].skipping_since != NULL;
  if (decider_of (host) == connection->viewer)
    {
      frame->can_undo = match_can_undo (match);
      frame->can_redo = match_can_redo (match);
      frame->must_pass = match_must_pass (match);
      frame->passing = referee_will_pass (host);
    }
  else if (frame->finished)
    {
      g_autoptr (Game) origin = match_origin (match);

      frame->seed = match_seed (match);
      history_scores (origin, match_events (match), frame->scores);
    }
  g_clear_pointer (&connection->past, game_free);
  connection->watched[connection->viewer] = n_events (host);
  send_frame (connection, frame);
}

void
show_past (Connection *connection, FrameKind kind, guint start)
{
  check_onlooker (connection);

  Frame *frame = connection->history_cut
                     ? make_frame (connection, FRAME_JUMP, 0, connection->past_end)
                     : make_frame (connection, kind, start, connection->past_end);

  frame->view = game_observe (connection->past, side_shown (connection));
  frame->past = TRUE;
  frame->can_branch = game_is_resumable (connection->past);
  send_frame (connection, frame);
}

static guint
count_seen (const Connection *connection)
{
  const Match *match = connection->host->match;

  return history_count_seen (match_events (match), match_scenario (match), side_shown (connection),
                             0, n_events (connection->host));
}

static gboolean
would_notice (const Connection *connection, Change change)
{
  const Match *match = connection->host->match;
  const GArray *events = match_events (match);
  Status status = match_status (match);

  if (change == CHANGE_STEP && connection->stride == STRIDE_PHASE && !connection->stepping)
    return FALSE;
  if (change == CHANGE_PLAYERS || status.side != connection->status.side ||
      status.turn != connection->status.turn || status.out != connection->status.out)
    return TRUE;
  if (change == CHANGE_HISTORY)
    return count_seen (connection) != connection->length;
  return history_next_seen (events, match_scenario (match), side_shown (connection),
                            connection->watched[connection->viewer]) < events->len;
}

/* The moment shown may have been taken back. A viewer who saw none of that is not told. */
static void
review_past (Connection *connection, const Connection *actor)
{
  gboolean undone = connection->past_end > n_events (connection->host);

  if (connection == actor || connection->history_cut ||
      (undone && count_seen (connection) != connection->held))
    show_present (connection, FRAME_JUMP, 0);
  else if (undone)
    past_recall (connection, n_events (connection->host));
}

static void
show_change_to (Connection *connection, Change change, const Connection *actor)
{
  FrameKind kind = change == CHANGE_HISTORY || change == CHANGE_PLAYERS ? FRAME_JUMP : FRAME_ACTION;
  guint first_current = connection->first_current;

  check_onlooker (connection);
  if (connection->past == NULL && (connection == actor || would_notice (connection, change)))
    {
      show_present (connection, kind, connection->watched[connection->viewer]);
      /* Or else one side could make every request of another come too late. */
      if (connection != actor && (change == CHANGE_TIDY || change == CHANGE_PLAYERS))
        connection->first_current = first_current;
    }
  else if (connection->past != NULL)
    review_past (connection, actor);
}

/* A guest's frame takes time to write, so one that is waiting for an answer comes first. */
void
show_change (Host *host, Change change, const Connection *actor)
{
  for (gboolean first = TRUE; first >= FALSE; first--)
    CONNECTION_FOREACH (connection, host)
      if ((connection == actor && is_guest (connection)) == first)
        show_change_to (connection, change, actor);
}
