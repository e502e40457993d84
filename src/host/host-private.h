/* All that is declared here is for the host's own thread. */
#pragma once

#include "host/autosaver.h"
#include "host/host.h"

/* The host's end of a link. */
typedef struct
{
  Link link; /* for the thread that made it */
  Host *host;
  SideMask seats;

  SideId viewer;
  SideId last_person;         /* whose view was last shown, or SIDE_NONE */
  SideId curtain;             /* see Frame */
  guint revisions[MAX_SIDES]; /* of each seat's last frame */
  guint watched[MAX_SIDES];   /* how many of the game's events each seat has been shown */
  gboolean history_cut;       /* the events that it holds no longer start where the game's do */

  /* Of the last frame. */
  Status status;
  guint length;
  gboolean shown;

  Stride stride;
  gboolean paused;
  gboolean stepping;

  Game *past;     /* the moment shown, unless it is the present */
  guint past_end; /* the number of events up to it */
} Connection;

/* What the person of a side has asked the host to do unasked. */
typedef struct
{
  gboolean ends_rounds;
  View *skipping_since; /* NULL unless its turns are being skipped */
  guint unchecked;      /* the first event that may be reason to stop that */
} Wishes;

struct Host
{
  /* Safe for both threads. */
  GAsyncQueue *jobs;
  GCancellable *interrupt;
  GMainContext *context;

  /* For the thread that made it. */
  GThread *thread;
  int n_links;
  GDestroyNotify stopped;
  gpointer data;

  Match *match;
  Autosaver saver;
  GPtrArray *connections;
  Wishes wishes[MAX_SIDES];
  gboolean stuck;   /* a computer player has failed, and is not asked again until told to */
  gint64 next_tick; /* monotonic; G_MAXINT64 if the game has no clocks */
};

typedef enum
{
  CHANGE_STEP,    /* a computer has acted, and its phase goes on */
  CHANGE_ACTION,  /* any other action */
  CHANGE_HISTORY, /* actions were taken back, or many were taken at once */
  CHANGE_PLAYERS,
} Change;

#define CONNECTION_FOREACH(connection, host)                                                       \
  for (Connection **at_ = (Connection **) (host)->connections->pdata, *(connection) = NULL;        \
       at_ != NULL && ((connection) = *at_) != NULL; at_++)

static inline guint
n_events (const Host *host)
{
  return match_events (host->match)->len;
}

static inline SideId
decider_of (const Host *host)
{
  return match_status (host->match).side;
}

static inline SideMask
all_sides (const Host *host)
{
  return scenario_all_sides (match_scenario (host->match));
}

static inline gboolean
has_every_seat (const Connection *connection)
{
  return (all_sides (connection->host) & ~connection->seats) == 0;
}

/* host.c: to the other thread. The first takes @frame. */
void post_frame (Connection *connection, Frame *frame);
void post_notice (Connection *connection, Notice notice);
void post_text (Connection *connection, NoticeKind kind, const char *text);

/* frames.c: these send the viewer its events from @start on. */
void show_present (Connection *connection, FrameKind kind, guint start);
void show_past (Connection *connection, FrameKind kind, guint start);
/* Sends a frame to each link that would notice @change, and to @actor (or NULL) in any case. */
void show_change (Host *host, Change change, const Connection *actor);

/* seats.c */
SideMask seats_people (const Host *host); /* who are still in the game */
/* Shows the game anew, to the person who is to decide if there is one. */
void seats_start (Connection *connection, gboolean with_curtain);
/* Once a frame has been shown, changes the viewer or draws the curtain. FALSE if neither is due. */
gboolean seats_change (Connection *connection);
gboolean seats_may_watch (const Connection *connection, SideId side);

/* past.c */
void past_seek (Connection *connection, guint position);
/* Shows the next stride of a replay. FALSE if it is paused or at its end. */
gboolean past_play_on (Connection *connection);
void past_watch (Connection *connection, SideId side);
/* The same, with frames that go through what has happened since that side last watched. */
void past_catch_up (Connection *connection, SideId side);

/* referee.c */
/* Autosaves and shows a change to the game. */
void referee_commit (Host *host, Change change, const Connection *actor);
void referee_save_if_due (Host *host);
gboolean referee_will_pass (const Host *host);
void referee_stop_skipping (Host *host, SideMask sides);
/* Does the next thing that needs no request. FALSE if there is none. */
gboolean referee_move_on (Host *host);
/* A second has passed. */
void referee_tick (Host *host);

/* requests.c */
void requests_handle (Connection *connection, const Request *request);
