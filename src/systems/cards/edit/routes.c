#include "systems/cards/edit/routes.h"

#include "core/scenario/arrays.h"
#include "editor/cells.h"
#include "systems/cards/scenario/card-scenario.h"

static void
route_clear (Route *route)
{
  g_array_unref (route->cells);
}

static void
route_add (Route *route, Cell cell)
{
  g_array_append_val (route->cells, cell);
}

static Route
route_of (const Grid *grid, const Road *road)
{
  Route route = { road->ordinal, road->traits, g_array_new (FALSE, FALSE, sizeof (Cell)) };

  if (road->from != DIRECTION_NONE)
    route_add (&route, grid_step (grid, grid_cell (grid, g_array_index (road->hexes, HexId, 0)),
                                  road->from));
  for (guint i = 0; i < road->hexes->len; i++)
    route_add (&route, grid_cell (grid, g_array_index (road->hexes, HexId, i)));
  if (road->to != DIRECTION_NONE)
    route_add (&route, grid_step (grid, route_cell (&route, route.cells->len - 1), road->to));
  return route;
}

GArray *
routes_lift (Scenario *scenario, const Grid *grid)
{
  GArray *routes = owning_array_new (sizeof (Route), (GDestroyNotify) route_clear);

  for (guint i = 0; i < scenario->roads->len; i++)
    {
      Route route = route_of (grid, &g_array_index (scenario->roads, Road, i));

      g_array_append_val (routes, route);
    }
  g_array_set_size (scenario->roads, 0);
  g_clear_pointer (&scenario_cards (scenario)->unshifted_roads, g_array_unref);
  return routes;
}

void
route_lay (Scenario *scenario, const Route *route, guint first, guint end)
{
  const Grid *grid = &scenario->grid;
  const Cell *cells = &g_array_index (route->cells, Cell, first);
  guint count = end - first;

  for (guint i = 0; i < count && count > 1; i++)
    {
      if (grid_hex (grid, cells[i]) == HEX_NONE)
        continue;

      Road road = { .ordinal = route->ordinal,
                    .traits = route->traits,
                    .hexes = g_array_new (FALSE, FALSE, sizeof (HexId)) };
      road.from = i > 0 ? cell_direction (grid, cells[i], cells[i - 1]) : DIRECTION_NONE;
      for (; i < count && grid_hex (grid, cells[i]) != HEX_NONE; i++)
        g_array_append_vals (road.hexes, &(HexId){ grid_hex (grid, cells[i]) }, 1);
      road.to = i < count ? cell_direction (grid, cells[i - 1], cells[i]) : DIRECTION_NONE;
      g_array_append_val (scenario->roads, road);
    }
}

void
routes_lay (Scenario *scenario, const GArray *routes)
{
  for (guint i = 0; i < routes->len; i++)
    {
      const Route *route = &g_array_index (routes, Route, i);

      route_lay (scenario, route, 0, route->cells->len);
    }
}
