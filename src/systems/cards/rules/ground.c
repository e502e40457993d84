#include "systems/cards/rules/ground.h"

/* The way in which @cut leaves @hex, or DIRECTION_NONE. */
static Direction
direction_from (const Board *board, const Cut *cut, HexId hex)
{
  if (cut->hex == hex)
    return cut->direction;
  return board->hexes[cut->hex].neighbours[cut->direction] == hex
             ? direction_opposite (cut->direction)
             : DIRECTION_NONE;
}

static gboolean
has_step (const CardState *state, int road, HexId a, HexId b)
{
  if (!road_joins (scenario_road (state->board->scenario, road), a, b))
    return FALSE;
  for (int i = 0; i < state->n_cuts; i++)
    if (state_cuts (state)[i].road == road &&
        direction_from (state->board, &state_cuts (state)[i], a) ==
            board_heading (state->board, a, b))
      return FALSE;
  return TRUE;
}

gboolean
ground_can_cut (const CardState *state, int road, HexId a, HexId b)
{
  return state->board->extended && state->n_cuts < SCRIPT_MAX_CUTS && road >= 0 &&
         has_step (state, road, a, b);
}

void
ground_cut (CardState *state, int road, HexId a, HexId b)
{
  const Scenario *scenario = state->board->scenario;
  Cut *cut = (Cut *) &state_cuts (state)[state->n_cuts++];

  *cut = (Cut){ road, (gint16) a, (guint8) board_heading (state->board, a, b), CROSSING_NONE };
  for (int other = 0; other < (int) scenario->roads->len; other++)
    if (has_step (state, other, a, b))
      cut->left = MAX (cut->left, scenario_road (scenario, other)->traits.bridges ? CROSSING_BRIDGE
                                                                                  : CROSSING_ROAD);
}

/* Of several cuts at one hexside, the last knows of the others. */
static Crossing
crossing_now (const CardState *state, HexId hex, Heading heading)
{
  const BoardHex *here = &state->board->hexes[hex];

  for (int i = state->n_cuts - 1; i >= 0; i--)
    if (direction_from (state->board, &state_cuts (state)[i], hex) == heading)
      return (Crossing) state_cuts (state)[i].left;
  return board_crossing (here, heading);
}

gboolean
ground_is_road (const CardState *state, HexId from, HexId to)
{
  Heading heading = from != HEX_NONE ? board_heading (state->board, from, to) : HEADING_EDGE;

  return heading != DIRECTION_NONE &&
         (ground_roads (state, from != HEX_NONE ? from : to) >> heading & 1);
}

gboolean
ground_is_barred (const CardState *state, UnitClass unit_class, HexId hex, Direction direction)
{
  return (state->board->hexes[hex].barred[unit_class] >> direction & 1) &&
         crossing_now (state, hex, direction) != CROSSING_BRIDGE;
}

StepCosts
ground_find_costs (const CardState *state, SideId side, UnitClass unit_class, HexId hex)
{
  StepCosts costs = *board_step_costs (state->board, side, unit_class, hex);

  for (int i = 0; i < state->n_cuts; i++)
    {
      const Cut *cut = &state_cuts (state)[i];
      Direction direction = direction_from (state->board, cut, hex);

      if (direction == DIRECTION_NONE)
        continue;
      costs.of[direction] = (guint8) board_find_step_cost (state->board, side, unit_class, hex,
                                                           direction, (Crossing) cut->left);
      if (costs.of[direction] == STEP_CLOSED)
        costs.open &= ~(1U << direction);
    }
  return costs;
}

guint
ground_find_roads (const CardState *state, HexId hex)
{
  guint roads = state->board->hexes[hex].roads;

  for (int i = 0; i < state->n_cuts; i++)
    {
      const Cut *cut = &state_cuts (state)[i];
      Direction direction = direction_from (state->board, cut, hex);

      if (direction != DIRECTION_NONE && cut->left == CROSSING_NONE)
        roads &= ~(1U << direction);
    }
  return roads;
}
