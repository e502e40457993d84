/* Shows a link the past, or another side's view. None of this changes the game. */
#include "host/history.h"
#include "host/host-private.h"

/* A frame costs in proportion to the map, and the host does nothing else meanwhile. */
#define CATCH_UP_HEXES 1000000

void
past_recall (Connection *connection, guint end)
{
  const Match *match = connection->host->match;

  g_clear_pointer (&connection->past, game_free);
  connection->past = match_origin (match);
  match_name_sides (match, connection->past);
  connection->past_end = history_recall (connection->past, match_events (match), 0, end);
}

static void
jump_to (Connection *connection, guint end)
{
  past_recall (connection, end);
  show_past (connection, FRAME_JUMP, 0);
}

static gboolean
sees_more (const Connection *connection, guint start)
{
  const Match *match = connection->host->match;

  return history_next_seen (match_events (match), match_scenario (match), side_shown (connection),
                            start) < n_events (connection->host);
}

/* The end of the next action from @start that the viewer saw anything of, or of the last. */
static guint
next_seen_end (const Connection *connection, guint start)
{
  const Match *match = connection->host->match;
  const GArray *events = match_events (match);

  return history_action_end (
      events, history_next_seen (events, match_scenario (match), side_shown (connection), start));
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
  if (connection->paused && !connection->stepping)
    return FALSE;
  if (!sees_more (connection, connection->past_end))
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
  guint seen = history_count_seen (events, scenario, side_shown (connection), 0, end);

  while (end < events->len)
    {
      guint next = next_seen_end (connection, end);

      seen += history_count_seen (events, scenario, side_shown (connection), end, next);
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
  connection->onlooking = side == SIDE_NONE;
  if (side != SIDE_NONE)
    connection->viewer = side;
  if (connection->past != NULL)
    jump_to (connection, connection->past_end);
  else
    show_present (connection, FRAME_JUMP, 0);
}

void
past_catch_up (Connection *connection, SideId side)
{
  int strides = is_guest (connection)
                    ? CATCH_UP_HEXES / grid_size (&match_scenario (connection->host->match)->grid)
                    : G_MAXINT;

  connection->viewer = side;
  connection->onlooking = FALSE;
  jump_to (connection, connection->watched[side]);
  while (strides-- > 0 && sees_more (connection, stride_end (connection)))
    advance (connection);
  show_present (connection, FRAME_ACTION, connection->past_end);
}

/* What came before the last turn is in the log, but would take too long to watch. */
void
past_rejoin (Connection *connection, guint seen)
{
  const GArray *events = match_events (connection->host->match);
  guint start = MAX (find_moment (connection, seen), history_turn_start (events, 1));

  connection->watched[connection->viewer] = start;
  if (sees_more (connection, start))
    past_catch_up (connection, connection->viewer);
  else
    show_present (connection, FRAME_JUMP, 0);
}
