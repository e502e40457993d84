/* Drawing and erasing roads, and moving them with the map's edges. */
#include "editor/cells.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/roads.h"
#include "systems/cards/edit/routes.h"

static gboolean
is_joined (const Scenario *scenario, Cell from, Cell to, RoadLook look)
{
  g_autofree guint8 *links = g_new0 (guint8, grid_size (&scenario->grid));
  HexId hex = grid_hex (&scenario->grid, from);

  for (int road = 0; road < (int) scenario->roads->len; road++)
    if (scenario_road (scenario, road)->traits.look == look)
      road_add_links (scenario_road (scenario, road), &scenario->grid, links);
  return hex != HEX_NONE && (links[hex] & 1 << cell_direction (&scenario->grid, from, to));
}

/* Adds @to at the end of @route that is @from, if there is one. */
static gboolean
extend_route (Route *route, Cell from, Cell to, RoadLook look)
{
  if (route->traits.look != look)
    return FALSE;
  if (cell_equal (route_cell (route, route->cells->len - 1), from))
    g_array_append_val (route->cells, to);
  else if (cell_equal (route_cell (route, 0), from))
    g_array_prepend_val (route->cells, to);
  else
    return FALSE;
  return TRUE;
}

void
edit_join_road (Scenario *scenario, Cell from, Cell to, RoadLook look)
{
  if (cell_direction (&scenario->grid, from, to) == DIRECTION_NONE ||
      is_joined (scenario, from, to, look) || is_joined (scenario, to, from, look))
    return;
  edit_cut_road (scenario, from, to);

  g_autoptr (GArray) routes = routes_lift (scenario, &scenario->grid);
  guint newest = routes->len;

  while (newest > 0 && !extend_route (&g_array_index (routes, Route, newest - 1), from, to, look))
    newest--;
  if (newest == 0)
    {
      Route route = { .traits.look = look, .cells = g_array_new (FALSE, FALSE, sizeof (Cell)) };

      g_array_append_val (route.cells, from);
      g_array_append_val (route.cells, to);
      g_array_append_val (routes, route);
    }
  routes_lay (scenario, routes);
  roads_bridge_step (scenario, grid_hex (&scenario->grid, from), grid_hex (&scenario->grid, to));
  roads_settle_ids (scenario);
}

void
edit_cut_road (Scenario *scenario, Cell from, Cell to)
{
  g_autoptr (GArray) routes = routes_lift (scenario, &scenario->grid);

  for (guint i = 0; i < routes->len; i++)
    {
      const Route *route = &g_array_index (routes, Route, i);
      const Cell *cells = &g_array_index (route->cells, Cell, 0);
      guint start = 0;

      for (guint next = 1; next < route->cells->len; next++)
        if ((cell_equal (cells[next - 1], from) && cell_equal (cells[next], to)) ||
            (cell_equal (cells[next - 1], to) && cell_equal (cells[next], from)))
          {
            route_lay (scenario, route, start, next);
            start = next;
          }
      route_lay (scenario, route, start, route->cells->len);
    }
  roads_drop_idle_bridges (scenario);
  roads_settle_ids (scenario);
}

void
edit_clear_roads (Scenario *scenario, HexId hex)
{
  Cell cell = grid_cell (&scenario->grid, hex);

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    edit_cut_road (scenario, cell, grid_step (&scenario->grid, cell, direction));
}

void
edit_remove_road (Scenario *scenario, int road)
{
  g_autoptr (GArray) routes = routes_lift (scenario, &scenario->grid);

  g_array_remove_index (routes, road);
  routes_lay (scenario, routes);
  roads_settle_ids (scenario);
}

/* Which way a cell lies beyond the edge of @grid: -1, 0 or 1 on each axis, and one of them 0. */
static Cell
beyond (const Grid *grid, Cell cell)
{
  int x = (cell.x >= grid->width) - (cell.x < 0);

  return (Cell){ x, x != 0 ? 0 : (cell.y >= grid->height) - (cell.y < 0) };
}

static void
move_route (const Grid *grid, const Grid *old, Route *route, Cell shift)
{
  GArray *moved = g_array_new (FALSE, FALSE, sizeof (Cell));

  for (guint i = 0; i < route->cells->len; i++)
    {
      Cell heading = beyond (old, route_cell (route, i));
      Cell cell = { route_cell (route, i).x + shift.x, route_cell (route, i).y + shift.y };

      g_array_append_val (moved, cell);
      /* An end that ran off the old map runs straight on to the new edge. */
      while ((heading.x != 0 || heading.y != 0) && grid_hex (grid, cell) != HEX_NONE)
        {
          cell = (Cell){ cell.x + heading.x, cell.y + heading.y };
          g_array_insert_val (moved, i == 0 ? 0 : moved->len, cell);
        }
    }
  g_array_unref (route->cells);
  route->cells = moved;
}

void
roads_move (Scenario *scenario, const Grid *old, Cell shift)
{
  g_autoptr (GArray) routes = routes_lift (scenario, old);

  for (guint i = 0; i < routes->len; i++)
    move_route (&scenario->grid, old, &g_array_index (routes, Route, i), shift);
  routes_lay (scenario, routes);
  roads_settle_ids (scenario);
}
