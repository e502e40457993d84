/* Requests that change what is shown, and not the game: another side's view, or the past. */
#include "host/worker-private.h"

#include "host/history.h"

static void
show_past (Worker *worker, FrameKind kind, guint start)
{
  worker_send_frame (worker, frame_new_past (worker->match, worker->past, worker->viewer, kind,
                                             start, worker->past_end));
}

static void
jump_to (Worker *worker, guint end)
{
  g_clear_pointer (&worker->past, game_free);
  worker->past = match_origin (worker->match);
  worker->past_end = history_recall (worker->past, match_events (worker->match), 0, end);
  show_past (worker, FRAME_JUMP, 0);
}

/* The end of the next action from @start that the viewer saw anything of, or of the last. */
static guint
next_seen_end (const Worker *worker, guint start)
{
  const GArray *events = match_events (worker->match);

  return history_action_end (
      events, history_next_seen (events, match_scenario (worker->match), worker->viewer, start));
}

static guint
stride_end (const Worker *worker, guint start, Stride stride)
{
  return stride == STRIDE_PHASE ? history_phase_end (match_events (worker->match), start)
                                : next_seen_end (worker, start);
}

static void
advance (Worker *worker, Stride stride)
{
  guint start = worker->past_end;
  guint end = stride_end (worker, start, stride);

  history_recall (worker->past, match_events (worker->match), start, end);
  worker->past_end = end;
  show_past (worker, FRAME_ACTION, start);
}

static void
handle_advance (Worker *worker, const Request *request)
{
  if (worker->past != NULL && worker->past_end < n_events (worker))
    advance (worker, request->stride);
}

static void
handle_seek (Worker *worker, const Request *request)
{
  const GArray *events = match_events (worker->match);
  guint end = history_opening (events);
  guint seen = history_count_seen (events, match_scenario (worker->match), worker->viewer, end);

  while (end < events->len)
    {
      guint next = next_seen_end (worker, end);
      g_autoptr (GArray) more =
          history_for_side (events, match_scenario (worker->match), worker->viewer, end, next);

      seen += more->len;
      if (seen > request->position)
        break;
      end = next;
    }
  jump_to (worker, end);
}

static void
handle_watch (Worker *worker, const Request *request)
{
  worker->viewer = request->side;
  if (worker->past != NULL)
    jump_to (worker, worker->past_end);
  else
    worker_show_present (worker, FRAME_JUMP, 0);
}

static void
handle_catch_up (Worker *worker, const Request *request)
{
  worker->viewer = request->side;
  jump_to (worker, worker->watched[worker->viewer]);
  while (stride_end (worker, worker->past_end, request->stride) < n_events (worker))
    advance (worker, request->stride);
  worker_show_present (worker, FRAME_ACTION, worker->past_end);
}

static void
handle_resume (Worker *worker, const Request *request G_GNUC_UNUSED)
{
  worker_show_present (worker, FRAME_JUMP, 0);
}

void
worker_watch (Worker *worker, SideId side)
{
  worker_submit (worker, (Request){ handle_watch, .side = side });
}

void
worker_catch_up (Worker *worker, SideId side, Stride stride)
{
  worker_submit (worker, (Request){ handle_catch_up, .side = side, .stride = stride });
}

void
worker_seek (Worker *worker, guint position)
{
  worker_submit (worker, (Request){ handle_seek, .position = position, .replaceable = TRUE });
}

void
worker_advance (Worker *worker, guint revision, Stride stride)
{
  worker_submit (worker, (Request){ handle_advance, revision, .stride = stride });
}

void
worker_resume (Worker *worker)
{
  worker_submit (worker, (Request){ .handler = handle_resume });
}
