/* The map as it is now: the board's tables, less the roads that events have cut. */
#pragma once

#include "systems/cards/rules/state.h"

/* Rule 14.3. A road, which may be -1, can be cut where it has a step that has not been. */
gboolean ground_can_cut (const CardState *state, int road, HexId a, HexId b);
void ground_cut (CardState *state, int road, HexId a, HexId b);

/* Whether a step runs along a road. HEX_NONE at either end is the edge of the map. */
gboolean ground_is_road (const CardState *state, HexId from, HexId to);
/* Whether a hexside is closed to @unit_class, and has no bridge. */
gboolean
ground_is_barred (const CardState *state, UnitClass unit_class, HexId hex, Direction direction);

/* For the two below. */
StepCosts ground_find_costs (const CardState *state, SideId side, UnitClass unit_class, HexId hex);
guint ground_find_roads (const CardState *state, HexId hex);

static inline StepCosts
ground_costs (const CardState *state, SideId side, UnitClass unit_class, HexId hex)
{
  return G_LIKELY (state->n_cuts == 0) ? *board_step_costs (state->board, side, unit_class, hex)
                                       : ground_find_costs (state, side, unit_class, hex);
}

/* A bit for each Heading in which a road leaves @hex. */
static inline guint
ground_roads (const CardState *state, HexId hex)
{
  return G_LIKELY (state->n_cuts == 0) ? state->board->hexes[hex].roads
                                       : ground_find_roads (state, hex);
}

/* Rules 4.4, 11.4 and 14.3: how far @unit fires from @hex. */
static inline int
ground_range (const CardState *state, UnitId unit, HexId hex)
{
  return state_capped (state, board_range (state->board, unit, hex));
}

/* Rules 11.6 and 14.3: whether @unit, standing in @from, has a clear line to @to within its sight.
 */
static inline gboolean
ground_sees (const CardState *state, UnitId unit, HexId from, HexId to)
{
  return board_sight (state->board, from, to) - 1 <
         (guint) state_capped (state, board_sight_range (state->board, unit, from));
}

/* Whether @unit, standing in @from, could fire at @to along its own line of sight. */
static inline gboolean
ground_bears_on (const CardState *state, UnitId unit, HexId from, HexId to)
{
  const BoardUnit *type = &state->board->units[unit];

  return board_sight (state->board, from, to) - 1 < (guint) ground_range (state, unit, from) &&
         !(type->melee && ground_is_barred (state, type->unit_class, from,
                                            board_heading (state->board, from, to)));
}
