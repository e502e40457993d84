/* A road is edited as a route: an array of Cell that includes the cell past each end at which it
 * runs off the map. */
#include "editor/cards/edit-battle.h"
#include "editor/cards/roads.h"
#include "editor/cells.h"

static Cell
route_cell (const GArray *route, guint index)
{
  return g_array_index (route, Cell, index);
}

static void
route_add (GArray *route, Cell cell)
{
  g_array_append_val (route, cell);
}

static GArray *
route_of (const Grid *grid, const Road *road)
{
  GArray *route = g_array_new (FALSE, FALSE, sizeof (Cell));

  if (road->from != DIRECTION_NONE)
    route_add (route, grid_step (grid, grid_cell (grid, g_array_index (road->hexes, HexId, 0)),
                                 road->from));
  for (guint i = 0; i < road->hexes->len; i++)
    route_add (route, grid_cell (grid, g_array_index (road->hexes, HexId, i)));
  if (road->to != DIRECTION_NONE)
    route_add (route, grid_step (grid, route_cell (route, route->len - 1), road->to));
  return route;
}

/* Removes the roads, and returns their routes on @grid. */
static GPtrArray *
lift_roads (Scenario *scenario, const Grid *grid)
{
  GPtrArray *routes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < scenario->roads->len; i++)
    g_ptr_array_add (routes, route_of (grid, &g_array_index (scenario->roads, Road, i)));
  g_array_set_size (scenario->roads, 0);
  return routes;
}

/* Adds a road for each stretch of the @count cells that lies on the map. */
static void
lay_cells (Scenario *scenario, const Cell *cells, guint count)
{
  const Grid *grid = &scenario->grid;

  for (guint i = 0; i < count && count > 1; i++)
    {
      if (grid_hex (grid, cells[i]) == HEX_NONE)
        continue;

      Road road = { .hexes = g_array_new (FALSE, FALSE, sizeof (HexId)) };
      road.from = i > 0 ? cell_direction (grid, cells[i], cells[i - 1]) : DIRECTION_NONE;
      for (; i < count && grid_hex (grid, cells[i]) != HEX_NONE; i++)
        g_array_append_vals (road.hexes, &(HexId){ grid_hex (grid, cells[i]) }, 1);
      road.to = i < count ? cell_direction (grid, cells[i - 1], cells[i]) : DIRECTION_NONE;
      g_array_append_val (scenario->roads, road);
    }
}

static gboolean
is_joined (const Scenario *scenario, Cell from, Cell to)
{
  g_autofree guint8 *links = scenario_road_links (scenario);
  HexId hex = grid_hex (&scenario->grid, from);

  return hex != HEX_NONE && (links[hex] & 1 << cell_direction (&scenario->grid, from, to));
}

/* Adds @to at the end of @route that is @from, if there is one. */
static gboolean
extend_route (GArray *route, Cell from, Cell to)
{
  if (cell_equal (route_cell (route, route->len - 1), from))
    g_array_append_val (route, to);
  else if (cell_equal (route_cell (route, 0), from))
    g_array_prepend_val (route, to);
  else
    return FALSE;
  return TRUE;
}

void
edit_join_road (Scenario *scenario, Cell from, Cell to)
{
  if (cell_direction (&scenario->grid, from, to) == DIRECTION_NONE ||
      is_joined (scenario, from, to) || is_joined (scenario, to, from))
    return;

  g_autoptr (GPtrArray) routes = lift_roads (scenario, &scenario->grid);
  guint newest = routes->len;

  while (newest > 0 && !extend_route (routes->pdata[newest - 1], from, to))
    newest--;
  for (guint i = 0; i < routes->len; i++)
    {
      const GArray *route = routes->pdata[i];
      lay_cells (scenario, &g_array_index (route, Cell, 0), route->len);
    }
  if (newest == 0)
    lay_cells (scenario, (const Cell[]){ from, to }, 2);
}

void
edit_cut_road (Scenario *scenario, Cell from, Cell to)
{
  g_autoptr (GPtrArray) routes = lift_roads (scenario, &scenario->grid);

  for (guint i = 0; i < routes->len; i++)
    {
      const GArray *route = routes->pdata[i];
      const Cell *cells = &g_array_index (route, Cell, 0);
      guint start = 0;

      for (guint next = 1; next < route->len; next++)
        if ((cell_equal (cells[next - 1], from) && cell_equal (cells[next], to)) ||
            (cell_equal (cells[next - 1], to) && cell_equal (cells[next], from)))
          {
            lay_cells (scenario, cells + start, next - start);
            start = next;
          }
      lay_cells (scenario, cells + start, route->len - start);
    }
}

void
edit_clear_roads (Scenario *scenario, HexId hex)
{
  Cell cell = grid_cell (&scenario->grid, hex);

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    edit_cut_road (scenario, cell, grid_step (&scenario->grid, cell, direction));
}

/* Which way a cell lies beyond the edge of @grid: -1, 0 or 1 on each axis, and one of them 0. */
static Cell
beyond (const Grid *grid, Cell cell)
{
  int x = (cell.x >= grid->width) - (cell.x < 0);

  return (Cell){ x, x != 0 ? 0 : (cell.y >= grid->height) - (cell.y < 0) };
}

static GArray *
move_route (const Grid *grid, const Grid *old, const GArray *route, Cell shift)
{
  GArray *moved = g_array_new (FALSE, FALSE, sizeof (Cell));

  for (guint i = 0; i < route->len; i++)
    {
      Cell heading = beyond (old, route_cell (route, i));
      Cell cell = { route_cell (route, i).x + shift.x, route_cell (route, i).y + shift.y };

      while (moved->len > 0 && cell_distance (grid, route_cell (moved, moved->len - 1), cell) > 1)
        route_add (moved, cell_toward (grid, route_cell (moved, moved->len - 1), cell));
      route_add (moved, cell);
      /* An end that ran off the old map runs straight on to the new edge. */
      while ((heading.x != 0 || heading.y != 0) && grid_hex (grid, cell) != HEX_NONE)
        {
          cell = (Cell){ cell.x + heading.x, cell.y + heading.y };
          g_array_insert_val (moved, i == 0 ? 0 : moved->len, cell);
        }
    }
  return moved;
}

void
roads_move (Scenario *scenario, const Grid *old, Cell shift)
{
  g_autoptr (GPtrArray) routes = lift_roads (scenario, old);

  for (guint i = 0; i < routes->len; i++)
    {
      g_autoptr (GArray) route = move_route (&scenario->grid, old, routes->pdata[i], shift);
      lay_cells (scenario, &g_array_index (route, Cell, 0), route->len);
    }
}
