#pragma once

#include "widgets/game/session.h"

struct _HfSession
{
  GObject parent_instance;

  Worker *worker;
  GQueue frames;  /* received, and not yet begun */
  Frame *frame;   /* shown */
  GArray *events; /* shown */
  guint timer;
  gboolean awaiting; /* the answer to a person's request */

  /* The frame whose events are being played. An action is drawn on the position before it, so this
   * replaces the frame on show only as its last event begins. If it has just one event, or holds a
   * whole phase, it does so at the end. */
  Frame *next;
  GArray *script;
  guint cue;
  gint64 cue_start;
  int cue_ms;
  int script_ms;
  gboolean rushing;

  int clocks[MAX_SIDES]; /* the match's own, counted down alongside so as to need no frame a second
                          */
  guint clock_timer;

  gboolean passed_by_itself;
  SideId last_person; /* whose view was last shown, or SIDE_NONE */
  SideId curtain;
  gboolean lifting;
  gboolean paused;
  gboolean stepping;
  gboolean replay;
};

static inline SideId
viewer_of (const Frame *frame)
{
  return view_side (frame->view);
}

/* session.c: with nothing left to show, decides what comes next. */
void session_settle (HfSession *self);

/* session-script.c: plays the frames that are waiting, with @hurry all at once. */
void session_run (HfSession *self, gboolean hurry);
/* @milliseconds at the speed that the player has chosen. */
int session_at_speed (int milliseconds);
