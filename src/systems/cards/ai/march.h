/* Where a unit's allowance can take it in this round, as far as its side can see. Unlike
 * ways_find() it allocates nothing, and leaves out steps that would cost more points. */
#pragma once

#include "systems/cards/ai/situation.h"

#define STOP_NONE (-1)

typedef struct
{
  gint16 hex;
  gint16 before; /* the index of the stop that leads here, or STOP_NONE */
  gint16 first;  /* which of the first steps it begins with */
  gint8 left;    /* of the allowance, on arriving */
  guint8 tolled; /* it leads through a hex with MARK_TOLL */
} Stop;

/* Working space for one thread. */
typedef struct
{
  int n_stops;
  Stop *stops;     /* each in a hex of its own */
  gint16 *indices; /* by hex; only those of the stops mean anything */
} March;

March *march_new (const Board *board);
void march_free (March *march);

/* Fills the stops, for @n steps of one unit that are legal in @state. */
void march_find (March *march,
                 const Situation *situation,
                 const CardState *state,
                 const CardAction *first_steps,
                 int n);
/* Writes the hexes on the way to @end after the first step, from last to first. Returns how many,
 * which is less than MAX_MOVES. */
int march_trace (const March *march, HexId end, HexId *hexes);
