/* How far each hex is from the nearest of many goals, for one type of unit. A whole army finds its
 * way by following one field, which is worked out only as far out as anybody asks. */
#pragma once

#include "systems/conquest/ai/offsets.h"
#include "systems/conquest/ai/roles.h"

#define DISTANCE_FAR G_MAXUINT16
#define DISTANCE_MAX_HANDICAP 100

typedef struct DistanceField DistanceField;

/* Both must outlive it. */
DistanceField *distance_field_new (const WorldTables *tables, const Offsets *offsets);
void distance_field_free (DistanceField *field);
/* Starts again with no goals. With a @role, hexes count for more if they are slow, crowded or
 * barren, and no way crosses more barren hexes in a row than the type can survive. Without, each
 * counts as one. */
void distance_field_reset (DistanceField *field, int type, const Role *role);
/* Adds a goal, as if it were @handicap further off. All are added before the first question. */
void distance_field_add_goal (DistanceField *field, HexId hex, int handicap);
/* DISTANCE_FAR if no goal can be reached from @hex. */
int distance_field_at (DistanceField *field, const SideState *side_state, HexId hex);
/* The same for a unit that may stand where it could not walk, such as a ship in port. */
int distance_field_near (DistanceField *field, const SideState *side_state, HexId hex);
/* How many barren hexes in a row start at @hex, whose distance has been asked. */
int distance_field_barren_run (const DistanceField *field, HexId hex);
/* Every hex from which a goal can be reached, some twice. The array lasts until the next reset. */
const HexId *
distance_field_all_hexes (DistanceField *field, const SideState *side_state, int *count);
