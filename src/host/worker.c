#include "host/worker-private.h"

#include "host/history.h"
#include "host/save.h"

typedef struct
{
  Worker *worker;
  Frame *frame; /* or else an outcome */
  Outcome outcome;
  char *message;
} Reply;

/* Replies */

/* Not g_main_context_invoke(), which runs the function in this thread if the context is idle. */
static void
post (Worker *worker, GSourceFunc function, gpointer data)
{
  GSource *source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, function, data, NULL);
  g_source_attach (source, worker->context);
  g_source_unref (source);
}

static gboolean
deliver (gpointer data)
{
  g_autofree Reply *reply = data;
  g_autoptr (Frame) frame = reply->frame;
  g_autofree char *message = reply->message;
  const Worker *worker = reply->worker;

  if (worker->callbacks != NULL && frame != NULL)
    worker->callbacks->frame (g_steal_pointer (&frame), worker->data);
  else if (worker->callbacks != NULL)
    worker->callbacks->outcome (reply->outcome, message, worker->data);
  return G_SOURCE_REMOVE;
}

static void
report (Worker *worker, Outcome outcome, const char *message)
{
  Reply reply = { .worker = worker, .outcome = outcome, .message = g_strdup (message) };

  post (worker, deliver, g_memdup2 (&reply, sizeof reply));
}

void
worker_send_frame (Worker *worker, Frame *frame)
{
  Reply reply = { .worker = worker, .frame = frame };

  frame->revision = ++worker->revision;
  worker->step_wanted = FALSE;
  post (worker, deliver, g_memdup2 (&reply, sizeof reply));
}

/* The present */

void
worker_show_present (Worker *worker, FrameKind kind, guint start)
{
  g_clear_pointer (&worker->past, game_free);
  worker->watched[worker->viewer] = worker->unshown = n_events (worker);
  worker_send_frame (worker, frame_new (worker->match, worker->viewer, kind, start));
}

static void
save_if_due (Worker *worker)
{
  g_autoptr (GError) error = NULL;

  if (worker->saver.due <= g_get_monotonic_time () &&
      !autosaver_write (&worker->saver, worker->match, &error))
    report (worker, OUTCOME_AUTOSAVE_FAILED, error->message);
}

static void
autosave (Worker *worker)
{
  autosaver_note_change (&worker->saver, worker->match, g_get_monotonic_time ());
  save_if_due (worker);
}

static void
commit (Worker *worker, FrameKind kind, guint start)
{
  guint dropped = match_trim (worker->match);

  for (SideId side = 0; side < MAX_SIDES; side++)
    worker->watched[side] -= MIN (dropped, worker->watched[side]);
  autosave (worker);
  worker_show_present (worker, dropped > 0 ? FRAME_JUMP : kind, dropped > 0 ? 0 : start);
}

/* Whether the action that @side took, with its events from @start on, completes the stride. */
static gboolean
ends_stride (const Worker *worker, SideId side, int turn, guint start)
{
  Status status = match_status (worker->match);

  return worker->stride == STRIDE_ACTION || status.side != side || status.turn != turn ||
         (worker->stride == STRIDE_SEEN &&
          history_next_seen (match_events (worker->match), match_scenario (worker->match),
                             worker->viewer, start) < n_events (worker));
}

static void
think (Worker *worker)
{
  Status before = match_status (worker->match);
  guint start = n_events (worker);
  g_autoptr (GError) error = NULL;

  if (!match_step (worker->match, worker->interrupt, &error) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      worker->step_wanted = FALSE;
      report (worker, OUTCOME_FAILED, error->message);
    }
  else if (error == NULL && ends_stride (worker, before.side, before.turn, start))
    commit (worker, FRAME_ACTION, worker->unshown);
}

static void
handle_act (Worker *worker, const Request *request)
{
  g_autoptr (GError) error = NULL;

  if (worker->past != NULL)
    return;
  if (match_act (worker->match, worker->viewer, request->action, &error))
    commit (worker, FRAME_ACTION, worker->unshown);
  else
    report (worker, OUTCOME_REFUSED, error->message);
}

static void
handle_step (Worker *worker, const Request *request)
{
  SideId side = match_status (worker->match).side;

  worker->stride = request->stride;

  worker->step_wanted =
      worker->past == NULL && side != SIDE_NONE && !match_is_person (worker->match, side);
}

static void
handle_hold (Worker *worker, const Request *request G_GNUC_UNUSED)
{
  worker->step_wanted = FALSE;
  if (worker->past == NULL && worker->unshown < n_events (worker))
    commit (worker, FRAME_ACTION, worker->unshown);
}

static void
handle_tick (Worker *worker, const Request *request)
{
  if (worker->past == NULL && match_tick (worker->match, request->side))
    commit (worker, FRAME_ACTION, worker->unshown);
}

static void
handle_set_up (Worker *worker, const Request *request)
{
  if (worker->past != NULL || match_status (worker->match).side != worker->viewer)
    return;

  guint start = n_events (worker);
  g_autoptr (GError) error = NULL;
  g_autoptr (Player) player =
      player_new (request->player, match_scenario (worker->match), PACE_BATCH, &error);

  if (player == NULL || !match_set_up (worker->match, player, NULL, &error))
    report (worker, OUTCOME_FAILED, error->message);
  commit (worker, FRAME_JUMP, start);
}

static void
change_history (Worker *worker, void (*change) (Match *match))
{
  if (worker->past != NULL)
    return;
  change (worker->match);
  for (SideId side = 0; side < MAX_SIDES; side++)
    worker->watched[side] = MIN (worker->watched[side], n_events (worker));
  commit (worker, FRAME_JUMP, 0);
}

static void
handle_undo (Worker *worker, const Request *request G_GNUC_UNUSED)
{
  change_history (worker, match_undo);
}

static void
handle_redo (Worker *worker, const Request *request G_GNUC_UNUSED)
{
  change_history (worker, match_redo);
}

static void
handle_set_player (Worker *worker, const Request *request)
{
  g_autoptr (GError) error = NULL;

  if (!match_set_player (worker->match, request->side, request->player, &error))
    report (worker, OUTCOME_FAILED, error->message);
  commit (worker, FRAME_JUMP, worker->past != NULL ? 0 : worker->unshown);
}

static void
handle_save (Worker *worker, const Request *request)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_file_get_basename (request->file);
  g_autofree char *shown = g_utf8_make_valid (name, -1);

  if (save_write (worker->match, request->file, &error))
    report (worker, OUTCOME_SAVED, shown);
  else
    report (worker, OUTCOME_SAVE_FAILED, error->message);
}

static void
start_watching (Worker *worker)
{
  SideId decider = match_status (worker->match).side;
  SideMask people = match_people (worker->match);

  if (decider != SIDE_NONE && match_is_person (worker->match, decider))
    worker->viewer = decider;
  else if (people != 0)
    worker->viewer = g_bit_nth_lsf (people, -1);
  for (SideId side = 0; side < MAX_SIDES; side++)
    worker->watched[side] = n_events (worker);
  worker_show_present (worker, FRAME_JUMP, 0);
}

static void
handle_branch (Worker *worker, const Request *request G_GNUC_UNUSED)
{
  if (worker->past == NULL)
    return;

  g_autoptr (GError) error = NULL;
  Match *branch = match_branch (worker->match, worker->past_end, &error);

  if (branch == NULL)
    {
      report (worker, OUTCOME_FAILED, error->message);
      return;
    }
  autosaver_branch (&worker->saver, worker->match, branch);
  match_free (worker->match);
  worker->match = branch;
  autosave (worker);
  start_watching (worker);
}

/* The thread */

static void
request_free (Request *request)
{
  g_free (request->player);
  g_clear_object (&request->file);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

static gboolean
finish (gpointer data)
{
  g_autofree Worker *worker = data;

  g_thread_join (worker->thread);
  g_async_queue_unref (worker->requests);
  g_object_unref (worker->interrupt);
  g_main_context_unref (worker->context);
  if (worker->stopped != NULL)
    worker->stopped (worker->data);
  return G_SOURCE_REMOVE;
}

/* NULL if there is something else to do first. */
static Request *
next_request (Worker *worker)
{
  if (worker->step_wanted)
    return g_async_queue_try_pop (worker->requests);
  if (worker->saver.due == AUTOSAVE_NEVER)
    return g_async_queue_pop (worker->requests);
  return g_async_queue_timeout_pop (worker->requests,
                                    MAX (0, worker->saver.due - g_get_monotonic_time ()));
}

static gboolean
is_replaced (Worker *worker, const Request *request)
{
  Request *next = request->replaceable ? g_async_queue_try_pop (worker->requests) : NULL;
  gboolean replaced = next != NULL && next->handler == request->handler;

  if (next != NULL)
    g_async_queue_push_front (worker->requests, next);
  return replaced;
}

static gboolean
is_stale (const Worker *worker, const Request *request)
{
  if (request->revision == 0 || request->revision == worker->revision)
    return FALSE;
  if (request->handler != handle_act)
    return TRUE;

  ActionRole role = rules_action_role (match_scenario (worker->match), request->action);

  return role != ACTION_ROLE_TIDY && role != ACTION_ROLE_RESIGN;
}

static gpointer
run (gpointer data)
{
  Worker *worker = data;

  start_watching (worker);
  for (;;)
    {
      /* Before looking at the queue, so that a request which arrives later still interrupts. */
      g_cancellable_reset (worker->interrupt);
      g_autoptr (Request) request = next_request (worker);

      if (request == NULL && worker->step_wanted)
        think (worker);
      else if (request == NULL)
        save_if_due (worker);
      else if (request->handler == NULL)
        break;
      else if (!is_stale (worker, request) && !is_replaced (worker, request))
        request->handler (worker, request);
    }

  autosaver_close (&worker->saver, worker->match);
  g_clear_pointer (&worker->match, match_free);
  g_clear_pointer (&worker->past, game_free);
  post (worker, finish, worker);
  return NULL;
}

Worker *
worker_new (Match *match,
            GFile *draft,
            const char *stamp,
            const WorkerCallbacks *callbacks,
            gpointer data)
{
  Worker *worker = g_new0 (Worker, 1);

  worker->requests = g_async_queue_new ();
  worker->interrupt = g_cancellable_new ();
  worker->context = g_main_context_ref_thread_default ();
  worker->callbacks = callbacks;
  worker->data = data;
  worker->match = match;
  worker->saver = autosaver_make (draft, stamp);
  worker->thread = g_thread_new ("game", run, worker);
  return worker;
}

void
worker_submit (Worker *worker, Request request)
{
  g_async_queue_push (worker->requests, g_memdup2 (&request, sizeof request));
  g_cancellable_cancel (worker->interrupt);
}

void
worker_stop (Worker *worker, GDestroyNotify stopped, gpointer data)
{
  worker->callbacks = NULL;
  worker->stopped = stopped;
  worker->data = data;
  worker_submit (worker, (Request){ .handler = NULL });
}

void
worker_act (Worker *worker, guint revision, Action action)
{
  worker_submit (worker, (Request){ handle_act, revision, .action = action });
}

void
worker_step (Worker *worker, guint revision, Stride stride)
{
  worker_submit (worker, (Request){ handle_step, revision, .stride = stride });
}

void
worker_hold (Worker *worker)
{
  worker_submit (worker, (Request){ .handler = handle_hold });
}

void
worker_set_up (Worker *worker, guint revision, const char *player)
{
  worker_submit (worker, (Request){ handle_set_up, revision, .player = g_strdup (player) });
}

void
worker_undo (Worker *worker, guint revision)
{
  worker_submit (worker, (Request){ handle_undo, .revision = revision });
}

void
worker_redo (Worker *worker, guint revision)
{
  worker_submit (worker, (Request){ handle_redo, .revision = revision });
}

void
worker_set_player (Worker *worker, SideId side, const char *player)
{
  worker_submit (worker, (Request){ handle_set_player, .side = side, .player = g_strdup (player) });
}

void
worker_tick (Worker *worker, SideId side)
{
  worker_submit (worker, (Request){ handle_tick, .side = side });
}

void
worker_save (Worker *worker, GFile *file)
{
  worker_submit (worker, (Request){ handle_save, .file = g_object_ref (file) });
}

void
worker_branch (Worker *worker)
{
  worker_submit (worker, (Request){ .handler = handle_branch });
}
