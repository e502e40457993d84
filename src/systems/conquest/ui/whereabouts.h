/* Hexes by the names that a player knows them by. The caller frees whatever is not const. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"

/* The name of the town or the place on @hex, or NULL if the view knows of none. */
const char *whereabouts_name (const View *view, HexId hex);
/* That name, or "near" the closest, or else the hex's number. */
char *whereabouts (const View *view, HexId hex);
