/* All that the window learns of a game at one moment: one side's view, and the events that led to
 * it as that side saw them. A frame is immutable once it has left the worker. */
#pragma once

#include "host/match.h"

typedef enum
{
  FRAME_ACTION, /* one stride after the frame before: animate its events */
  FRAME_JUMP,   /* a start, an undo or a seek: show it at once */
} FrameKind;

typedef struct
{
  FrameKind kind;
  guint revision; /* to name in a request that answers this frame */
  View *view;
  guint kept;            /* how many of the events of earlier frames still stand */
  GArray *events;        /* of Event, which follow those */
  gboolean past;         /* it shows an earlier moment, at which nobody can act */
  guint length;          /* how many events this side has seen in the whole game */
  gboolean finished;     /* the game is, whatever moment is shown */
  SideMask people;       /* who are still in the game */
  int clocks[MAX_SIDES]; /* see match_clock() */
  char *players[MAX_SIDES];
  gboolean can_undo;
  gboolean can_redo;
  gboolean can_branch;
  gboolean must_pass;    /* never set for another side's decision */
  guint64 seed;          /* once the game is over, since until then it would tell the cards */
  GPtrArray *turn_views; /* once a card game is over: see history_turn_views() */
} Frame;

/* Shows @match to @side, with its events from @start on. */
Frame *frame_new (const Match *match, SideId side, FrameKind kind, guint start);
/* The same for the moment after @end events, at which the state was @past. */
Frame *frame_new_past (const Match *match,
                       const Game *past,
                       SideId side,
                       FrameKind kind,
                       guint start,
                       guint end);
void frame_free (Frame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Frame, frame_free)
