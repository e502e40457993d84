/* How far each hex is from the nearest of many goals, for one type of unit. A whole army finds its
 * way by walking down one slope, which is worked out only as far up as anybody asks. */
#pragma once

#include "ai/conquest/roles.h"

#define SLOPE_FAR G_MAXUINT16
#define SLOPE_MAX_HANDICAP 100

typedef struct Slope Slope;

Slope *slope_new (const Atlas *atlas);
void slope_free (Slope *slope);
/* Starts again with no goals. With a @role, hexes count for more if they are slow, crowded or
 * barren, and no way crosses more barren hexes in a row than the type can survive. Without, each
 * counts as one. */
void slope_reset (Slope *slope, int type, const Role *role);
/* Adds a goal, as if it were @handicap further off. All are added before the first question. */
void slope_add_goal (Slope *slope, HexId hex, int handicap);
/* SLOPE_FAR if no goal can be reached from @hex. */
int slope_height (Slope *slope, const Realm *realm, HexId hex);
/* The same for a unit that may stand where it could not walk, such as a ship in port. */
int slope_height_near (Slope *slope, const Realm *realm, HexId hex);
/* How many barren hexes in a row start at @hex, whose height has been asked. */
int slope_barren_run (const Slope *slope, HexId hex);
/* Every hex from which a goal can be reached, some twice. The array lasts until the next reset. */
const HexId *slope_all_hexes (Slope *slope, const Realm *realm, int *count);
