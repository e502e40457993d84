/* How sides and units are referred to everywhere: by number, never by pointer. */
#pragma once

#include <glib.h>

/* Of the names by which a file refers to them. */
#define MAX_ID_LENGTH 64

typedef int SideId;
#define SIDE_NONE (-1)
#define MAX_SIDES 8

/* Bit n stands for side n. */
typedef guint8 SideMask;

static inline SideMask
side_bit (SideId side)
{
  return side == SIDE_NONE ? 0 : 1 << side;
}

typedef int UnitId;
#define UNIT_NONE (-1)
#define MAX_UNITS 50000 /* in a scenario of any rules */
