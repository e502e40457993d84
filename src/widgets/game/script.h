/* Plays frames in the order in which they came, one event at a time. */
#pragma once

#include "link/frame.h"
#include "link/request.h"

typedef struct
{
  /* Milliseconds at normal speed. */
  int (*duration) (const Event *event, gpointer data);
  /* The events from @first on are new or different; @played is the one just shown, or NULL. */
  void (*logged) (guint first, const Event *played, gpointer data);
  /* It has begun to show an event, or has nothing left to show. */
  void (*rested) (gpointer data);
} ScriptListener;

typedef struct
{
  const ScriptListener *listener;
  gpointer data;
  Stride stride;    /* of the frames, as a rule */
  gboolean rushing; /* events take no time */

  Frame *frame;   /* on show; NULL until the first */
  GArray *events; /* all that have been shown */
  GQueue waiting; /* frames that have not been begun */

  /* The frame whose events are being played. An action is drawn on the position before it, so this
   * replaces the frame on show only as its last event begins. If it has just one event, or holds a
   * whole phase, it does so at the end. */
  Frame *next;
  GArray *cues; /* its events; NULL if nothing is being played */
  int cues_ms;
  guint cue;
  gint64 cue_start;
  int cue_ms;
  guint timer;
} Script;

void script_init (Script *script, const ScriptListener *listener, gpointer data);
/* Nothing more is played, but what is on show stays. */
void script_stop (Script *script);
void script_clear (Script *script);

/* Takes @frame. */
void script_add (Script *script, Frame *frame);
/* Shows at once all that is left. */
void script_finish (Script *script);

gboolean script_is_idle (const Script *script);
/* The frame that will be on show in the end. */
const Frame *script_last_frame (const Script *script);
/* The event being shown, or NULL; @progress (or NULL) runs from 0 to 1. */
const Event *script_playing (const Script *script, double *progress);

/* @milliseconds at the speed that the player has chosen. */
int script_at_speed (int milliseconds);
