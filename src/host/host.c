/* The host's thread, and the jobs that it is given. */
#include "host/host-private.h"

/* After this many of them, the game gets its turn however many more are waiting. */
#define GUEST_JOBS_IN_A_ROW 64

typedef enum
{
  JOB_CONNECT,
  JOB_REQUEST,
  JOB_DISCONNECT,
  JOB_ADMIT,
  JOB_MESSAGE,
  JOB_REPORT_DOOR,
  JOB_STOP,
} JobKind;

typedef struct
{
  JobKind kind;
  Connection *connection;
  Request request;
  GBytes *message;
  guint attempt; /* these three are as for host_report_door() */
  guint16 port;
  char *failure;
} Job;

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
  g_bytes_unref (job->message);
  g_free (job->failure);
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
add_link (Host *host, Connection *connection)
{
  if (connection->owner && guests_of (host) == all_sides (host))
    connection->seats = NO_SEAT;
  if (connection->seats == NO_SEAT)
    host->umpire = connection;
  else
    {
      g_ptr_array_add (host->connections, connection);
      seats_share_out (host);
      seats_start (connection, TRUE);
    }
  if (connection->owner)
    guests_brief_owner (connection);
}

static void
remove_connection (Host *host, Connection *connection)
{
  if (g_ptr_array_remove (host->connections, connection) && is_guest (connection))
    guests_leave (connection);
  if (host->umpire == connection)
    host->umpire = NULL;
  g_clear_pointer (&connection->past, game_free);
  g_clear_pointer (&connection->wire, wire_free);
  post_call (host, free_connection, connection);
}

/* The deciding side's actions are what the others are waiting for, so they cost it nothing. */
static void
serve_guest (Host *host, const Job *job)
{
  gint64 start = g_get_monotonic_time ();
  gboolean played = FALSE;

  if (job->kind == JOB_ADMIT)
    guests_admit ((Visit *) job->connection);
  else if (g_ptr_array_find (host->connections, job->connection, NULL))
    played = guests_read (job->connection, job->message);
  post_done (job->connection, played ? 0 : g_get_monotonic_time () - start);
}

static gboolean
is_from_guest (const Job *job)
{
  return job != NULL && (job->kind == JOB_ADMIT || job->kind == JOB_MESSAGE);
}

static void
do_job (Host *host, const Job *job)
{
  if (job->kind == JOB_CONNECT)
    add_link (host, job->connection);
  else if (job->kind == JOB_DISCONNECT)
    remove_connection (host, job->connection);
  else if (job->kind == JOB_REPORT_DOOR)
    invitations_note_listening (host, job->attempt, job->port, job->failure);
  else if (is_from_guest (job))
    serve_guest (host, job);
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
  int guest_jobs = 0;

  guests_start (host);
  for (gboolean busy = FALSE;; keep_time (host))
    {
      /* Before looking at the queue, so that a request which arrives later still interrupts. */
      g_cancellable_reset (host->interrupt);
      g_autoptr (Job) job = next_job (host, busy);

      if (job != NULL && job->kind == JOB_STOP)
        break;
      if (job != NULL)
        do_job (host, job);
      guest_jobs += is_from_guest (job);
      busy = job != NULL;
      if (job == NULL || guest_jobs >= GUEST_JOBS_IN_A_ROW)
        {
          busy |= referee_move_on (host);
          guest_jobs = 0;
        }
    }

  guests_close (host);
  referee_stop_skipping (host, EVERY_SEAT);
  g_clear_pointer (&host->match, match_free);
  g_clear_pointer (&host->hosting, hosting_free);
  g_ptr_array_unref (host->connections);
  post_call (host, free_host, host);
  return NULL;
}

/* The other thread */

static void
submit (const Host *host, Job job)
{
  g_async_queue_push (host->jobs, g_memdup2 (&job, sizeof job));
}

/* A thinking computer player is interrupted, and starts again afterwards. A guest's jobs are never
 * so urgent, or it could keep the computer from ever deciding. */
static void
submit_urgently (const Host *host, Job job)
{
  submit (host, job);
  g_cancellable_cancel (host->interrupt);
}

static void
send_request (Link *link, const Request *request)
{
  Job job = { .kind = JOB_REQUEST, .connection = (Connection *) link, .request = *request };

  job.request.text = g_strdup (request->text);
  if (request->kind == REQUEST_SHOWN)
    submit (job.connection->host, job);
  else
    submit_urgently (job.connection->host, job);
}

static void
disconnect (Link *link)
{
  Host *host = ((Connection *) link)->host;
  const DoorListener *listener = host->door_listener;

  submit_urgently (host, (Job){ JOB_DISCONNECT, .connection = (Connection *) link });
  if (--host->n_links > 0)
    return;
  host->door_listener = NULL;
  if (listener != NULL)
    listener->closing (host->door_data);
  submit_urgently (host, (Job){ .kind = JOB_STOP });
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
  host->hosting = hosting_new ();
  host->connections = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  host->next_tick = G_MAXINT64;
  return host;
}

void
host_set_hosting (Host *host, Hosting *hosting)
{
  hosting_free (host->hosting);
  host->hosting = hosting;
}

static Connection
connection_make (Host *host, SideMask seats)
{
  return (Connection){ .link = { .send = send_request, .close = disconnect },
                       .host = host,
                       .seats = seats,
                       .viewer = g_bit_nth_lsf (seats, -1),
                       .last_person = SIDE_NONE,
                       .curtain = SIDE_NONE };
}

Link *
host_connect (Host *host, SideMask seats)
{
  Connection *connection = g_new (Connection, 1);

  *connection = connection_make (host, seats);
  connection->owner = seats == EVERY_SEAT || seats == NO_SEAT;
  host->n_links++;
  submit_urgently (host, (Job){ JOB_CONNECT, .connection = connection });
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

void
host_watch_door (Host *host, const DoorListener *listener, gpointer data)
{
  host->door_listener = listener;
  host->door_data = data;
}

void
host_report_door (Host *host, guint attempt, guint16 port, const char *failure)
{
  submit_urgently (host, (Job){ JOB_REPORT_DOOR, .attempt = attempt, .port = port,
                                .failure = g_strdup (failure) });
}

Visit *
host_admit (Host *host, const Hello *hello, const VisitListener *listener, gpointer data)
{
  Visit *visit = g_new (Visit, 1);

  *visit = (Visit){ connection_make (host, NO_SEAT), listener, data, *hello, FALSE };
  visit->connection.wire = wire_new ();
  submit (host, (Job){ JOB_ADMIT, .connection = &visit->connection });
  return visit;
}

void
visit_send (Visit *visit, GBytes *message)
{
  submit (visit->connection.host,
          (Job){ JOB_MESSAGE, &visit->connection, .message = g_bytes_ref (message) });
}

void
visit_end (Visit *visit)
{
  visit->listener = NULL;
  g_atomic_int_set (&visit->ended, TRUE);
  submit (visit->connection.host, (Job){ JOB_DISCONNECT, .connection = &visit->connection });
}
