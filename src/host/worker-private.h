#pragma once

#include "host/autosaver.h"
#include "host/worker.h"

typedef struct Request Request;
typedef void (*Handler) (Worker *worker, const Request *request);

struct Request
{
  Handler handler; /* NULL ends the thread */
  guint revision;  /* 0 for any */
  Action action;
  SideId side;
  Stride stride;
  guint position;
  gboolean replaceable; /* it is dropped if the next in the queue is of the same kind */
  char *player;
  GFile *file;
};

struct Worker
{
  /* Shared, and safe for both threads. */
  GAsyncQueue *requests;
  GCancellable *interrupt;
  GMainContext *context;

  /* The main thread's. */
  GThread *thread;
  const WorkerCallbacks *callbacks; /* NULL once stopped */
  gpointer data;
  GDestroyNotify stopped;

  /* The worker thread's. */
  Match *match;
  Autosaver saver;
  guint revision;
  gboolean step_wanted;
  Stride stride; /* of that step */
  guint unshown; /* the first event of a stride that is under way */
  SideId viewer;
  guint watched[MAX_SIDES]; /* how many of the game's events each side has been shown */
  Game *past;               /* the moment shown, unless it is the present */
  guint past_end;           /* the number of events up to it */
};

static inline guint
n_events (const Worker *worker)
{
  return match_events (worker->match)->len;
}

/* For the main thread. */
void worker_submit (Worker *worker, Request request);
/* For the worker's. */
void worker_send_frame (Worker *worker, Frame *frame);
void worker_show_present (Worker *worker, FrameKind kind, guint start);
