/* A search for an errand while it runs. errands.c spreads it, and offers.c weighs what it finds. */
#pragma once

#include "systems/conquest/ai/general/general-private.h"

typedef struct
{
  General *general;
  const Quest *quest;
  Search *search;
  int refit;
  int range;  /* a flier's, in steps */
  int node;   /* where the best errand's way ends */
  HexId last; /* a hex to step at from there, or HEX_NONE */
  Errand best;
} Seeker;

/* Each of these replaces the seeker's best errand if it finds a cheaper one. */
/* Attacking what is on @hex, from @node. */
void consider_target (Seeker *seeker, int node, HexId hex);
/* A task that is done by being on its hex or, for an escort, next to it. */
void consider_post (Seeker *seeker, int node, HexId hex, int actor);
/* Waiting on @node for a ferry to come to @sea. */
void consider_passage (Seeker *seeker, int node, HexId sea);
/* Whatever can be done on the node's own hex. */
void consider_hex (Seeker *seeker, int node, int actor);
/* With nothing near, going downhill on a field to one of @nodes. */
void consider_advance (Seeker *seeker, const int *nodes, int count);
/* For a flier, moving to the airfield in reach that is nearest to the war. */
void consider_airfields (Seeker *seeker, const int *nodes, int count);
