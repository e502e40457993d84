/* Where unseen enemies can be. A place is ruled out if our side would see the unit there, if it is
 * an objective that the unit would have taken, or if the unit could not have got there in the time.
 * A network says how likely each of the others is. */
#pragma once

#include "base/rng.h"
#include "systems/cards/ai/net.h"
#include "systems/cards/ai/situation.h"

/* What is known of one unseen enemy. */
typedef struct
{
  const Situation *situation;
  UnitId unit;
  int rounds;  /* in which it may have moved */
  int chances; /* the moves that it probably had, in quarters */
  NetInputs inputs;
  gint16 strays[CARD_MAX_HEXES]; /* from where it was seen or had to start, as in Routes */
  int n_places;
  gint16 places[CARD_MAX_HEXES + 1]; /* where it can be; HEX_NONE is its wing */
} Suspect;

/* After the set-up, for an enemy that fog may hide and that is not seen. */
void suspect_read (Suspect *suspect, const Situation *situation, UnitId unit);
/* Adds to @inputs those of one place. */
void suspect_describe (const Suspect *suspect, HexId hex, NetInputs *inputs);

typedef struct Whereabouts Whereabouts;

/* For the side whose @situation has been read from its view. Any thread may then use it. */
Whereabouts *whereabouts_new (const Situation *situation, const Net *net);
void whereabouts_free (Whereabouts *whereabouts);
/* What making it took, in the units of Appraisal.work. */
int whereabouts_work (const Whereabouts *whereabouts);
/* As view_sample(), but with each enemy in a likely place. */
void whereabouts_sample (const Whereabouts *whereabouts, guint64 seed, CardState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Whereabouts, whereabouts_free)
