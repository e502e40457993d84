/* What a screen asks of a host. */
#pragma once

#include "core/rules/rules.h"
#include "link/invitation.h"

#define SAVE_SUFFIX ".hexsave"

/* How much of what others do goes into one frame. */
typedef enum
{
  STRIDE_ACTION, /* up to an action that the seat sees */
  STRIDE_PHASE,  /* all that one side does in its turn */
} Stride;

typedef enum
{
  /* These answer the frame of @side with @revision, and are dropped if a later one has changed the
   * position. An action that can be taken out of turn ignores the revision. */
  REQUEST_SHOWN,  /* the frame has been shown, so the game or the replay may go on */
  REQUEST_ACT,    /* action */
  REQUEST_SET_UP, /* places the remaining units as the strongest computer player would */
  REQUEST_UNDO,
  REQUEST_REDO,
  REQUEST_SKIP, /* passes now, and in each turn until the person is needed */

  REQUEST_STOP_SKIPPING, /* for all the seats of the link */
  REQUEST_PREFER,        /* stride, ends_rounds */
  REQUEST_TAKE_SEAT,     /* lifts the curtain, and shows what that person has missed */
  REQUEST_WATCH,         /* side, or SIDE_NONE for all: only if no person has a secret to keep */

  /* For a replay, or a game that no person plays. */
  REQUEST_PLAY,
  REQUEST_PAUSE,
  REQUEST_STEP, /* while paused, one more action that the seat sees */

  /* Starts a replay, at the last moment between two actions with at most @position events seen. Of
   * seeks that queue up, only the last is answered. */
  REQUEST_SEEK,
  REQUEST_RESUME, /* returns to the present */

  REQUEST_SAY,     /* text, to_allies */
  REQUEST_FETCHED, /* a guest has the finished game */

  /* These are only for the game's owner: see host_connect(). */
  REQUEST_BRANCH,     /* makes the moment shown the present of a new game */
  REQUEST_SET_PLAYER, /* side, text: the player's name; PLAYER_REMOTE invites a guest */
  REQUEST_SAVE,       /* text: the file's URI */

  /* So are these, which have no form as bytes. */
  REQUEST_REVOKE,      /* side: its invitation, which leaves the side to the owner */
  REQUEST_RENEW,       /* side: the same, but it gets a new one */
  REQUEST_LISTEN,      /* listen, name: see Door */
  REQUEST_CLOCKS_WAIT, /* for guests who are absent */
  REQUEST_CLOCKS_RUN,
  N_REQUEST_KINDS,
} RequestKind;

/* Fields that the kind does not use are 0. */
typedef struct
{
  RequestKind kind;
  SideId side;
  guint revision;
  Action action;
  gboolean continues; /* that is undone together with the action before it */
  Stride stride;
  gboolean ends_rounds; /* pass as soon as nothing else can be done, though undo is possible */
  guint position;
  char *text;
  gboolean to_allies;
  Address listen;
  Address name;
} Request;

static inline void
request_clear (Request *request)
{
  g_clear_pointer (&request->text, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)
