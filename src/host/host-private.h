/* All that is declared here is for the host's own thread. */
#pragma once

#include "host/autosaver.h"
#include "host/host.h"
#include "link/wire.h"

/* The host's end of a link or a visit. */
typedef struct
{
  Link link; /* for the thread that made it */
  Host *host;
  SideMask seats;
  gboolean owner;
  Wire *wire; /* NULL unless it is a visit */

  SideId viewer;
  gboolean onlooking;         /* it is shown everything, and not what the viewer knows */
  SideId last_person;         /* whose view was last shown, or SIDE_NONE */
  SideId curtain;             /* see Frame */
  guint revisions[MAX_SIDES]; /* of each seat's last frame */
  guint first_current;        /* the revision from which on the position has been the same */
  guint watched[MAX_SIDES];   /* how many of the game's events each seat has been shown */
  gboolean history_cut;       /* the events that it holds no longer start where the game's do */

  /* Of the last frame. */
  Status status;
  guint length;
  guint held; /* events, up to its end */
  gboolean shown;

  Stride stride;
  gboolean paused;
  gboolean stepping;

  Game *past;     /* the moment shown, unless it is the present */
  guint past_end; /* the number of events up to it */
} Connection;

/* Whose view and events it is sent: SIDE_NONE for everything. */
static inline SideId
side_shown (const Connection *connection)
{
  return connection->onlooking ? SIDE_NONE : connection->viewer;
}

struct Visit
{
  Connection connection;
  const VisitListener *listener; /* for the thread that made it; NULL once it has ended */
  gpointer data;
  Hello hello;
  int ended; /* atomic */
};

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
  const DoorListener *door_listener; /* or NULL */
  gpointer door_data;

  Match *match;
  Autosaver saver;
  Hosting *hosting;
  GPtrArray *connections; /* that have a seat */
  Connection *umpire;     /* the one with NO_SEAT, or NULL */
  gboolean end_told;      /* the guests have been sent the game, or told that it is adjourned */
  Wishes wishes[MAX_SIDES];
  gboolean stuck;   /* a computer player has failed, and is not asked again until told to */
  gint64 next_tick; /* monotonic; G_MAXINT64 if the game has no clocks */
};

typedef enum
{
  CHANGE_STEP,    /* a computer has acted, and its phase goes on */
  CHANGE_ACTION,  /* any other action */
  CHANGE_TIDY,    /* one that leaves the position as it was */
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

static inline SideMask
guests_of (const Host *host)
{
  return door_invited (host->hosting->door);
}

static inline gboolean
is_guest (const Connection *connection)
{
  return connection->wire != NULL;
}

static inline gboolean
is_adjourned (const Host *host)
{
  return decider_of (host) != SIDE_NONE &&
         match_status (host->match).turn > host->hosting->last_turn;
}

/* replies.c: to the other thread. The first takes @frame, and the second what is in @notice. */
void post_frame (Connection *connection, Frame *frame);
void post_notice (Connection *connection, Notice notice);
void post_text (Connection *connection, NoticeKind kind, const char *text);
void post_to_owners (Host *host, const Notice *notice);
void post_door (Host *host);
void post_done (Connection *guest, gint64 cost);
void post_dismissal (Connection *guest, Farewell reason);
void post_call (const Host *host, GSourceFunc function, gpointer data);

/* frames.c: these send the viewer its events from @start on. */
void show_present (Connection *connection, FrameKind kind, guint start);
void show_past (Connection *connection, FrameKind kind, guint start);
/* Sends a frame to each link that would notice @change, and to @actor (or NULL) in any case. */
void show_change (Host *host, Change change, const Connection *actor);

/* seats.c */
SideMask seats_people (const Host *host); /* who are still in the game */
/* Gives the owner the seats that no guest has. */
void seats_share_out (Host *host);
/* Shows the game anew, to the person who is to decide if there is one. */
void seats_start (Connection *connection, gboolean with_curtain);
/* Once a frame has been shown, changes the viewer or draws the curtain. FALSE if neither is due. */
gboolean seats_change (Connection *connection);
gboolean seats_may_watch (const Connection *connection, SideId side);

/* past.c */
/* Makes the moment after @end events the one shown, without a frame. */
void past_recall (Connection *connection, guint end);
void past_seek (Connection *connection, guint position);
/* Shows the next stride of a replay. FALSE if it is paused or at its end. */
gboolean past_play_on (Connection *connection);
void past_watch (Connection *connection, SideId side);
/* The same, with frames that go through what has happened since that side last watched. */
void past_catch_up (Connection *connection, SideId side);
/* The same for a guest that has come back, and had been shown @seen events. */
void past_rejoin (Connection *connection, guint seen);

/* referee.c */
/* Autosaves and shows a change to the game. */
void referee_commit (Host *host, Change change, const Connection *actor);
void referee_save_if_due (Host *host);
void referee_save (Host *host);
gboolean referee_will_pass (const Host *host);
void referee_stop_skipping (Host *host, SideMask sides);
/* Does the next thing that needs no request. FALSE if there is none. */
gboolean referee_move_on (Host *host);
/* A second has passed. */
void referee_tick (Host *host);

/* requests.c */
void requests_handle (Connection *connection, const Request *request);

/* guests.c */
SideMask guests_present (const Host *host);
/* Whether some guest has yet to get the finished game. */
gboolean guests_await_game (const Host *host);
void guests_start (Host *host);
/* Tells a new link of the owner's what it has to know. */
void guests_brief_owner (Connection *connection);
void guests_admit (Visit *visit);
/* TRUE if it was an action of the deciding side. */
gboolean guests_read (Connection *guest, GBytes *message);
void guests_leave (Connection *guest);
/* After a change: sends out the game if it is over, or the guests home if it is adjourned. */
void guests_tell_end (Host *host);
void guests_note_fetched (Connection *guest);
/* Writes the Hosting. */
void guests_write (Host *host);
/* The same, and tells everyone the attendance. */
void guests_note_change (Host *host);
void guests_dismiss (Host *host, SideMask sides, Farewell reason);
/* Closes the autosave, and leaves or deletes the Hosting's files. */
void guests_close (Host *host);

/* invitations.c */
void invitations_invite (Connection *owner, SideId side);
void invitations_revoke (Connection *owner, SideId side, gboolean renew);
/* Sets the player of a seat that has an invitation. */
void invitations_set_player (Connection *owner, SideId side, const char *name);
void invitations_end_all (Host *host);
void invitations_listen (Host *host, const Address *listen, const Address *name);
void invitations_note_listening (Host *host, guint attempt, guint16 port, const char *failure);

/* chat.c */
void chat_say (Connection *connection, const char *text, gboolean to_allies);
void chat_announce (Host *host, ChatKind kind, SideId side);
void chat_repeat (Connection *connection);
