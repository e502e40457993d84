/* Roads in the form in which they are edited. Private to this folder. */
#pragma once

#include "core/scenario/scenario.h"

typedef struct
{
  int ordinal;       /* of the road, which each piece of it keeps */
  RoadTraits traits; /* the same, so roads_settle_ids() has to follow */
  GArray *cells;     /* of Cell, with the one past each end at which it runs off the map */
} Route;

static inline Cell
route_cell (const Route *route, guint index)
{
  return g_array_index (route->cells, Cell, index);
}

/* Removes the roads, and returns an array of Route for them on @grid, which frees their cells. */
GArray *routes_lift (Scenario *scenario, const Grid *grid);
/* Adds a road for each stretch that lies on the map: of the cells from @first up to @end of one
 * route, or of all @routes. */
void route_lay (Scenario *scenario, const Route *route, guint first, guint end);
void routes_lay (Scenario *scenario, const GArray *routes);
