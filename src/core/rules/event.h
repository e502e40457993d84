/* What happened, as data. A game's events are enough to watch it again: see game_recall(). */
#pragma once

#include "base/grid.h"
#include "core/scenario/ids.h"

#define EVENT_DETAIL_SIZE 68

typedef enum
{
  ROLE_TURN,         /* one begins */
  ROLE_PHASE,        /* a side begins to act */
  ROLE_ACTION,       /* a side did something on the map */
  ROLE_MINOR_ACTION, /* it did something that is not worth a pause, such as passing */
  ROLE_EFFECT,       /* it followed from what went before */
  ROLE_END,
  ROLE_RESIGNATION, /* an end that a side chose */
} EventRole;

/* Unused bytes are 0, so events can be compared whole. */
typedef struct
{
  EventRole role;
  SideId side; /* or SIDE_NONE */
  int turn;    /* for ROLE_TURN */
  HexId from;  /* HEX_NONE if it has no such place, or if that was not seen */
  HexId to;
  _Alignas(int) guint8 detail[EVENT_DETAIL_SIZE]; /* only its own rule system can read this */
} Event;
