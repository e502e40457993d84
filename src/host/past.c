/* Shows a link the past, or another side's view. None of this changes the game. */
#include "host/history.h"
#include "host/host-private.h"

static void
jump_to (Connection *connection, guint end)
{
  const Match *match = connection->host->match;

  g_clear_pointer (&connection->past, game_free);
  connection->past = match_origin (match);
  connection->past_end = history_recall (connection->past, match_events (match), 0, end);
  show_past (connection, FRAME_JUMP, 0);
}

/* The end of the next action from @start that the viewer saw anything of, or of the last. */
static guint
next_seen_end (const Connection *connection, guint start)
{
  const Match *match = connection->host->match;
  const GArray *events = match_events (match);

  return history_action_end (
      events, history_next_seen (events, match_scenario (match), connection->viewer, start));
}

static guint
stride_end (const Connection *connection)
{
  return connection->stride == STRIDE_PHASE && !connection->stepping
             ? history_phase_end (match_events (connection->host->match), connection->past_end)
             : next_seen_end (connection, connection->past_end);
}

static void
advance (Connection *connection)
{
  guint start = connection->past_end;

  connection->past_end = stride_end (connection);
  history_recall (connection->past, match_events (connection->host->match), start,
                  connection->past_end);
  show_past (connection, FRAME_ACTION, start);
}

gboolean
past_play_on (Connection *connection)
{
  const Match *match = connection->host->match;

  if (connection->paused && !connection->stepping)
    return FALSE;
  if (history_next_seen (match_events (match), match_scenario (match), connection->viewer,
                         connection->past_end) == n_events (connection->host))
    {
      connection->stepping = FALSE;
      return FALSE;
    }
  advance (connection);
  return TRUE;
}

/* The last moment between two actions at which the viewer had seen at most @position events. */
static guint
find_moment (const Connection *connection, guint position)
{
  const Scenario *scenario = match_scenario (connection->host->match);
  const GArray *events = match_events (connection->host->match);
  guint end = history_opening (events);
  guint seen =
      connection->forgotten + history_count_seen (events, scenario, connection->viewer, 0, end);

  while (end < events->len)
    {
      guint next = next_seen_end (connection, end);

      seen += history_count_seen (events, scenario, connection->viewer, end, next);
      if (seen > position)
        break;
      end = next;
    }
  return end;
}

void
past_seek (Connection *connection, guint position)
{
  connection->stepping = FALSE;
  jump_to (connection, find_moment (connection, position));
}

void
past_watch (Connection *connection, SideId side)
{
  connection->viewer = side;
  if (connection->past != NULL)
    jump_to (connection, connection->past_end);
  else
    show_present (connection, FRAME_JUMP, 0);
}

void
past_catch_up (Connection *connection, SideId side)
{
  connection->viewer = side;
  jump_to (connection, connection->watched[side]);
  while (stride_end (connection) < n_events (connection->host))
    advance (connection);
  show_present (connection, FRAME_ACTION, connection->past_end);
}

/* The end of the action with which the turn before this one began. */
static guint
start_of_last_turn (const GArray *events)
{
  int turns = 0;

  for (guint i = events->len; i-- > 0;)
    if (g_array_index (events, Event, i).role == ROLE_TURN && ++turns == 2)
      return history_action_end (events, i);
  return 0;
}

/* What came before the last turn is in the log, but would take too long to watch. */
void
past_rejoin (Connection *connection, guint seen)
{
  const GArray *events = match_events (connection->host->match);
  guint start = MAX (find_moment (connection, seen), start_of_last_turn (events));

  connection->watched[connection->viewer] = start;
  if (history_next_seen (events, match_scenario (connection->host->match), connection->viewer,
                         start) == events->len)
    show_present (connection, FRAME_JUMP, 0);
  else
    past_catch_up (connection, connection->viewer);
}
