/* Keeps track of which placed units stand on each hex and what they hold, while a list of them is
 * made or checked. */
#pragma once

#include "core/scenario/scenario.h"

typedef struct Stacks Stacks;

Stacks *stacks_new (const Scenario *scenario);
void stacks_free (Stacks *stacks);
/* Records the placement at @index, whose carrier must have been recorded. A reinforcement takes
 * up no hex. */
void stacks_add (Stacks *stacks, int index);
/* The placement that stands on @hex, or PLACEMENT_NONE. */
int stacks_top (const Stacks *stacks, HexId hex);
gboolean stacks_has_room (const Stacks *stacks, int carrier, int type);
/* The first placement on @hex with room for @type, or PLACEMENT_NONE. */
int stacks_find_room (const Stacks *stacks, HexId hex, int type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stacks, stacks_free)
