/* Where the counters of one hex lie: piled up at rest, and spread out to be read and picked. */
#pragma once

#include <glib.h>

#include "render/layout.h"

typedef struct
{
  Point offset; /* from the hex's centre, in map units */
  double scale;
} StackSlot;

/* For the counter at @index, counted from the bottom, of @count. */
StackSlot stack_slot (int index, int count, gboolean spread);
/* The counter of a spread stack that is nearest to @offset, and whether @offset is on it. */
int stack_pick (Point offset, int count, gboolean *on_counter);
