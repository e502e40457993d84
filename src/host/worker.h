/* The thread that owns a game. Requests go in by queue and never block; frames and failures come
 * back in the main context of the thread that made the worker, which alone calls these functions.
 *
 * Any request interrupts a thinking computer player, which starts again afterwards. A request that
 * names a revision is dropped if the game has moved on since that frame. */
#pragma once

#include "host/frame.h"

typedef struct Worker Worker;

typedef enum
{
  OUTCOME_REFUSED, /* an action, with the reason */
  OUTCOME_FAILED,  /* a computer player could not be made, or could not decide */
  OUTCOME_SAVED,   /* with the file's name */
  OUTCOME_SAVE_FAILED,
  OUTCOME_AUTOSAVE_FAILED, /* said once, until an autosave works again */
} Outcome;

/* How much of a game goes into one frame. */
typedef enum
{
  STRIDE_ACTION,
  STRIDE_SEEN,  /* up to an action that the watching side sees */
  STRIDE_PHASE, /* all that one side does in its turn */
} Stride;

typedef struct
{
  void (*frame) (Frame *frame, gpointer data); /* takes the frame */
  void (*outcome) (Outcome outcome, const char *message, gpointer data);
} WorkerCallbacks;

/* Takes @match, and shows it to the person who is to decide, or else to the first. The game is
 * kept in @draft, unless it is NULL: see autosaver.h, also for @stamp. */
Worker *worker_new (Match *match,
                    GFile *draft,
                    const char *stamp,
                    const WorkerCallbacks *callbacks,
                    gpointer data);
/* Returns at once, and no callback follows. When the thread has written what it was asked to and
 * ended, @stopped (or NULL) is called. The draft of a finished game is deleted. */
void worker_stop (Worker *worker, GDestroyNotify stopped, gpointer data);

/* For the side that is watching. An action that can be taken out of turn ignores the revision. */
void worker_act (Worker *worker, guint revision, Action action);
/* Lets the computer play one stride; worker_hold() withdraws that. */
void worker_step (Worker *worker, guint revision, Stride stride);
void worker_hold (Worker *worker);
/* Places the remaining units as the named computer player would. */
void worker_set_up (Worker *worker, guint revision, const char *player);
void worker_undo (Worker *worker, guint revision);
void worker_redo (Worker *worker, guint revision);
void worker_set_player (Worker *worker, SideId side, const char *player);
/* A second has passed on the clock of @side. A frame follows only if it was the last. */
void worker_tick (Worker *worker, SideId side);
void worker_save (Worker *worker, GFile *file);

/* Shows the game to another side. */
void worker_watch (Worker *worker, SideId side);
/* The same, with frames that go through what has happened since it last watched. */
void worker_catch_up (Worker *worker, SideId side, Stride stride);
/* Shows the past: the last moment between two actions with at most @position events seen. Of seeks
 * that queue up, only the last is answered. */
void worker_seek (Worker *worker, guint position);
/* Shows the next stride of the past. */
void worker_advance (Worker *worker, guint revision, Stride stride);
/* Returns to the present. */
void worker_resume (Worker *worker);
/* Makes the moment shown the present of a new game: see autosaver_branch(). */
void worker_branch (Worker *worker);
