/* The host's thread, and links to it within the process. */
#include "host/host-private.h"

typedef enum
{
  JOB_CONNECT,
  JOB_REQUEST,
  JOB_DISCONNECT,
  JOB_STOP,
} JobKind;

typedef struct
{
  JobKind kind;
  Connection *connection;
  Request request;
} Job;

typedef struct
{
  const Connection *connection;
  Frame *frame; /* or else a notice */
  Notice notice;
} Reply;

/* Replies */

/* Not g_main_context_invoke(), which runs the function in this thread if the context is idle. */
static void
post (const Host *host, GSourceFunc function, gpointer data)
{
  GSource *source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, function, data, NULL);
  g_source_attach (source, host->context);
  g_source_unref (source);
}

static gboolean
deliver (gpointer data)
{
  g_autofree Reply *reply = data;

  if (reply->frame != NULL)
    link_deliver_frame (&reply->connection->link, reply->frame);
  else
    link_deliver_notice (&reply->connection->link, &reply->notice);
  notice_clear (&reply->notice);
  return G_SOURCE_REMOVE;
}

void
post_frame (Connection *connection, Frame *frame)
{
  Reply reply = { .connection = connection, .frame = frame };

  post (connection->host, deliver, g_memdup2 (&reply, sizeof reply));
}

void
post_notice (Connection *connection, Notice notice)
{
  Reply reply = { .connection = connection, .notice = notice };

  post (connection->host, deliver, g_memdup2 (&reply, sizeof reply));
}

void
post_text (Connection *connection, NoticeKind kind, const char *text)
{
  post_notice (connection, (Notice){ .kind = kind, .text = g_strdup (text) });
}

/* It comes after all the replies to the connection. */
static gboolean
free_connection (gpointer connection)
{
  g_free (connection);
  return G_SOURCE_REMOVE;
}

static gboolean
free_host (gpointer data)
{
  g_autofree Host *host = data;

  g_thread_join (host->thread);
  g_async_queue_unref (host->jobs);
  g_object_unref (host->interrupt);
  g_main_context_unref (host->context);
  if (host->stopped != NULL)
    host->stopped (host->data);
  return G_SOURCE_REMOVE;
}

/* The thread */

static void
job_free (Job *job)
{
  request_clear (&job->request);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

/* NULL if there is something else to do first. */
static Job *
next_job (const Host *host, gboolean busy)
{
  gint64 due = MIN (host->saver.due, host->next_tick);

  if (busy)
    return g_async_queue_try_pop (host->jobs);
  if (due == G_MAXINT64)
    return g_async_queue_pop (host->jobs);
  return g_async_queue_timeout_pop (host->jobs, MAX (0, due - g_get_monotonic_time ()));
}

static gboolean
is_seek (const Job *job)
{
  return job != NULL && job->kind == JOB_REQUEST && job->request.kind == REQUEST_SEEK;
}

static gboolean
is_replaced (const Host *host, const Job *job)
{
  Job *next = is_seek (job) ? g_async_queue_try_pop (host->jobs) : NULL;
  gboolean replaced = is_seek (next) && next->connection == job->connection;

  if (next != NULL)
    g_async_queue_push_front (host->jobs, next);
  return replaced;
}

static void
do_job (Host *host, const Job *job)
{
  if (job->kind == JOB_CONNECT)
    {
      g_ptr_array_add (host->connections, job->connection);
      seats_start (job->connection, TRUE);
    }
  else if (job->kind == JOB_DISCONNECT)
    {
      g_ptr_array_remove (host->connections, job->connection);
      g_clear_pointer (&job->connection->past, game_free);
      post (host, free_connection, job->connection);
    }
  else if (!is_replaced (host, job))
    requests_handle (job->connection, &job->request);
}

static void
keep_time (Host *host)
{
  gint64 now = g_get_monotonic_time ();

  if (host->next_tick <= now)
    {
      /* Seconds that the thread has missed were spent thinking, not by a person. */
      host->next_tick += ((now - host->next_tick) / G_TIME_SPAN_SECOND + 1) * G_TIME_SPAN_SECOND;
      referee_tick (host);
    }
  referee_save_if_due (host);
}

static gpointer
run (gpointer data)
{
  Host *host = data;

  for (gboolean busy = FALSE;; keep_time (host))
    {
      /* Before looking at the queue, so that a request which arrives later still interrupts. */
      g_cancellable_reset (host->interrupt);
      g_autoptr (Job) job = next_job (host, busy);

      if (job != NULL && job->kind == JOB_STOP)
        break;
      if (job != NULL)
        do_job (host, job);
      busy = job != NULL || referee_move_on (host);
    }

  autosaver_close (&host->saver, host->match);
  referee_stop_skipping (host, EVERY_SEAT);
  g_clear_pointer (&host->match, match_free);
  g_ptr_array_unref (host->connections);
  post (host, free_host, host);
  return NULL;
}

/* The other thread */

/* A thinking computer player is interrupted, and starts again afterwards. That a frame has been
 * shown is never so urgent. */
static void
submit (const Host *host, Job job)
{
  g_async_queue_push (host->jobs, g_memdup2 (&job, sizeof job));
  if (job.kind != JOB_REQUEST || job.request.kind != REQUEST_SHOWN)
    g_cancellable_cancel (host->interrupt);
}

static void
send_request (Link *link, const Request *request)
{
  Job job = { JOB_REQUEST, (Connection *) link, *request };

  job.request.text = g_strdup (request->text);
  submit (job.connection->host, job);
}

static void
disconnect (Link *link)
{
  Host *host = ((Connection *) link)->host;

  submit (host, (Job){ JOB_DISCONNECT, .connection = (Connection *) link });
  if (--host->n_links == 0)
    submit (host, (Job){ .kind = JOB_STOP });
}

Host *
host_new (Match *match, GFile *autosave, const char *stamp)
{
  Host *host = g_new0 (Host, 1);

  host->jobs = g_async_queue_new ();
  host->interrupt = g_cancellable_new ();
  host->context = g_main_context_ref_thread_default ();
  host->match = match;
  host->saver = autosaver_make (autosave, stamp);
  host->connections = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  host->next_tick = G_MAXINT64;
  return host;
}

Link *
host_connect (Host *host, SideMask seats)
{
  Connection *connection = g_new (Connection, 1);

  *connection = (Connection){ .link = { .send = send_request, .close = disconnect },
                              .host = host,
                              .seats = seats,
                              .viewer = g_bit_nth_lsf (seats, -1),
                              .last_person = SIDE_NONE,
                              .curtain = SIDE_NONE };
  host->n_links++;
  submit (host, (Job){ JOB_CONNECT, .connection = connection });
  return &connection->link;
}

void
host_start (Host *host, GDestroyNotify stopped, gpointer data)
{
  g_return_if_fail (host->n_links > 0 && host->thread == NULL);

  host->stopped = stopped;
  host->data = data;
  for (SideId side = 0; side < MAX_SIDES; side++)
    if (match_clock (host->match, side) != CLOCK_NONE)
      host->next_tick = g_get_monotonic_time () + G_TIME_SPAN_SECOND;
  host->thread = g_thread_new ("game", run, host);
}
