/* The tables of a board that say what is in each hex, and what it costs to leave. */
#include "systems/cards/rules/board.h"
#include "systems/cards/scenario/card-map.h"

guint8 *
board_open_hexes (const Scenario *scenario, SideId side, UnitClass unit_class)
{
  guint8 *open = g_new (guint8, grid_size (&scenario->grid));

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    open[hex] = !terrain_effects_at (scenario, hex)->closed_to[unit_class];
  for (int i = 0; i < (int) scenario_cards (scenario)->areas->len; i++)
    {
      const Area *area = card_scenario_area (scenario_cards (scenario), i);
      if (area->kind == AREA_CLOSED && area->side == side)
        for (guint j = 0; j < area->hexes->len; j++)
          open[g_array_index (area->hexes, HexId, j)] = FALSE;
    }
  return open;
}

static void
fill_hexsides (Board *board, HexId hex)
{
  BoardHex *here = &board->hexes[hex];

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId next = grid_neighbour (&board->scenario->grid, hex, direction);
      const EdgeType *edge = scenario_edge_type_at (board->scenario, hex, direction);

      here->neighbours[direction] = (gint16) (next == HEX_NONE ? hex : next);
      if (next == HEX_NONE && (here->roads & (1U << direction)) != 0)
        here->roads |= 1U << HEADING_EDGE;
      if (edge == NULL)
        continue;
      here->edge_cover[direction] = (guint8) edge->cover;
      for (UnitClass unit_class = 0; unit_class < board->n_classes; unit_class++)
        here->barred[unit_class] |= edge->closed_to[unit_class] ? 1U << direction : 0;
    }
}

static void
fill_hexes (Board *board)
{
  const Grid *grid = &board->scenario->grid;
  g_autofree guint8 *roads = scenario_road_links (board->scenario);
  g_autofree guint8 *bridges = scenario_bridge_links (board->scenario);

  board->hexes = g_new0 (BoardHex, board->n_hexes);
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      const TerrainEffects *terrain = terrain_effects_at (board->scenario, hex);
      Axial axial = grid_to_axial (grid, grid_cell (grid, hex));
      BoardHex *here = &board->hexes[hex];

      here->roads = roads[hex];
      here->bridges = bridges[hex];
      here->cover = (guint8) terrain->cover;
      here->level = (guint8) scenario_level_at (board->scenario, hex);
      here->range_bonus = (guint8) terrain->range_bonus;
      here->range = (guint8) (board->cards->range + terrain->range_bonus);
      here->conceals = terrain->conceals != FALSE;
      here->objective = OBJECTIVE_NONE;
      here->q = (gint16) axial.q;
      here->r = (gint16) axial.r;
      fill_hexsides (board, hex);
    }
}

static void
fill_goals (Board *board)
{
  for (int i = 0; i < board->n_objectives; i++)
    board->hexes[board_objective (board, i)->hex].objective = (gint16) i;
  for (int i = 0; i < (int) board->cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (board->cards, i);

      for (guint j = 0; j < area->hexes->len; j++)
        {
          BoardHex *here = &board->hexes[g_array_index (area->hexes, HexId, j)];

          here->exit[area->side] |= area->kind == AREA_EXIT;
          here->closed[area->side] |= area->kind == AREA_CLOSED;
          here->supply[area->side] |= area->kind == AREA_SUPPLY;
        }
    }
}

int
board_find_step_cost (const Board *board,
                      SideId side,
                      UnitClass unit_class,
                      HexId from,
                      Heading heading,
                      Crossing crossing)
{
  const BoardHex *here = &board->hexes[from];

  if (heading == HEADING_EDGE)
    return here->exit[side] ? 1 : STEP_CLOSED;

  HexId to = here->neighbours[heading];

  if (to == from || board->hexes[to].closed[side] ||
      (crossing != CROSSING_BRIDGE &&
       scenario_step_is_barred (board->scenario, unit_class, from, heading)))
    return STEP_CLOSED;
  if (crossing != CROSSING_NONE)
    return 1;

  const EdgeType *edge = scenario_edge_type_at (board->scenario, from, heading);

  return 1 + terrain_effects_at (board->scenario, to)->extra_cost[unit_class] +
         (edge != NULL ? edge->cost : 0) +
         board->cards->climb * MAX (0, board->hexes[to].level - here->level);
}

G_STATIC_ASSERT (CARD_MAX_FACTOR *(2 + CARD_MAX_LEVEL) < STEP_CLOSED);

static StepCosts
find_step_costs (const Board *board, SideId side, UnitClass unit_class, HexId from)
{
  const BoardHex *here = &board->hexes[from];
  StepCosts costs = { 0 };

  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    {
      costs.of[heading] = (guint8) board_find_step_cost (board, side, unit_class, from, heading,
                                                         board_crossing (here, heading));
      costs.open |= costs.of[heading] != STEP_CLOSED ? 1U << heading : 0;
    }
  return costs;
}

void
board_fill_ground (Board *board)
{
  fill_hexes (board);
  fill_goals (board);
  for (SideId side = 0; side < CARD_SIDES; side++)
    for (UnitClass unit_class = 0; unit_class < board->n_classes; unit_class++)
      {
        g_autofree guint8 *open = board_open_hexes (board->scenario, side, unit_class);

        for (HexId hex = 0; hex < board->n_hexes; hex++)
          {
            board->hexes[hex].open[side][unit_class] = open[hex];
            board->hexes[hex].costs[side][unit_class] =
                find_step_costs (board, side, unit_class, hex);
          }
      }
}
