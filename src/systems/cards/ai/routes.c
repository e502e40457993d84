#include "systems/cards/ai/routes.h"

static gboolean
is_goal (const Board *board, SideId side, int goal, HexId hex)
{
  return goal < board->n_objectives ? board->hexes[hex].objective == goal
                                    : board->hexes[hex].exit[side];
}

/* A goal that is closed itself can still be approached. */
static void
measure (const Routes *routes, SideId side, UnitClass unit_class, int goal, HexId *queue)
{
  const Board *board = routes->board;
  gint16 *steps = routes->steps[side][unit_class] + goal;
  gsize stride = routes->n_goals;
  int n = 0;

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      steps[hex * stride] = is_goal (board, side, goal, hex) ? 0 : ROUTE_NONE;
      if (steps[hex * stride] == 0)
        queue[n++] = hex;
    }
  for (int i = 0; i < n && steps[queue[i] * stride] < ROUTE_NONE - 1; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId next = board->hexes[queue[i]].neighbours[direction];

        if (board_step_costs (board, side, unit_class, queue[i])->of[direction] != STEP_CLOSED &&
            steps[next * stride] == ROUTE_NONE)
          {
            steps[next * stride] = (gint16) (steps[queue[i] * stride] + 1);
            queue[n++] = next;
          }
      }
}

Routes *
routes_new (const Board *board)
{
  Routes *routes = g_new0 (Routes, 1);
  g_autofree HexId *queue = g_new (HexId, board->n_hexes);

  routes->board = board_ref (board);
  routes->n_goals = board->n_objectives + 1;
  for (SideId side = 0; side < CARD_SIDES; side++)
    for (UnitClass unit_class = 0; unit_class < N_USUAL_CLASSES; unit_class++)
      {
        routes->steps[side][unit_class] = g_new (gint16, (gsize) board->n_hexes * routes->n_goals);
        for (int goal = 0; goal < routes->n_goals; goal++)
          measure (routes, side, unit_class, goal, queue);
      }
  return routes;
}

void
routes_free (Routes *routes)
{
  for (SideId side = 0; side < CARD_SIDES; side++)
    for (UnitClass unit_class = 0; unit_class < N_USUAL_CLASSES; unit_class++)
      g_free (routes->steps[side][unit_class]);
  board_unref (routes->board);
  g_free (routes);
}
