/* All that a screen learns of a game at one moment: one seat's view, and the events that led to it
 * as that seat saw them. A frame is immutable once it has left the host. */
#pragma once

#include "core/rules/rules.h"

/* The player name of a side that no computer plays. */
#define PLAYER_PERSON "person"
/* And of one that a guest plays. To the game itself, that is a person too. */
#define PLAYER_REMOTE "remote"

#define CLOCK_NONE (-1)
#define CLOCK_MAX_SECONDS (100 * 3600)

typedef enum
{
  FRAME_ACTION, /* one stride after the frame before: animate its events */
  FRAME_JUMP,   /* a start, an undo or a seek: show it at once */
} FrameKind;

typedef struct
{
  FrameKind kind;
  guint revision; /* counts the frames of this seat, for a request to say which it answers */
  View *view;
  guint kept;            /* how many of the events of earlier frames still stand */
  GArray *events;        /* of Event, which follow those */
  guint length;          /* how many events this side has seen in the whole game */
  gboolean past;         /* it shows an earlier moment, at which nobody can act */
  gboolean finished;     /* the game is, whatever moment is shown */
  SideMask people;       /* who are still in the game */
  SideMask guests;       /* the seats that have an invitation */
  int clocks[MAX_SIDES]; /* the seconds that each side has left, or CLOCK_NONE */
  char *players[MAX_SIDES];
  SideId curtain; /* the screen is to be covered until this person takes the seat; or SIDE_NONE */
  gboolean can_undo;
  gboolean can_redo;
  gboolean can_branch;
  gboolean must_pass; /* never set for another side's decision */
  gboolean passing;   /* the host will pass for this side once the frame has been shown */
  gboolean skipping;  /* see REQUEST_SKIP */
  guint64 seed;       /* once the game is over, since until then it would give away the dice */
  GArray *scores;     /* of int; once it is over, game_score() at the start and after each turn */
} Frame;

/* With no view, events, players or clocks yet. */
Frame *frame_new (FrameKind kind);
void frame_free (Frame *frame);

/* Whether a computer player or an outside program has @side, be it only as a stand-in. */
static inline gboolean
frame_is_computer (const Frame *frame, SideId side)
{
  return !g_str_equal (frame->players[side], PLAYER_PERSON) &&
         !g_str_equal (frame->players[side], PLAYER_REMOTE);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Frame, frame_free)
