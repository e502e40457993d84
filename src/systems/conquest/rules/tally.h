/* What a side has built, lost, destroyed and captured, by type of unit. It counts only what the
 * side was told of, so not the unseen occupants of what it sank. */
#pragma once

#include "systems/conquest/scenario/world.h"

typedef enum
{
  TALLY_BUILT,
  TALLY_LOST, /* destroyed or taken from it, but not used up, disbanded or given away */
  TALLY_KILLED,
  TALLY_CAPTURED,
  N_TALLIES,
} TallyKind;

typedef struct
{
  int of[N_TALLIES][MAX_TYPES];
} UnitTally;
