#include "systems/cards/rules/movement.h"

int
movement_step_cost (const CardState *state, UnitId unit, HexId from, HexId to)
{
  const Board *board = state->board;

  if (from == HEX_NONE)
    return board_unit_starts_at (board, unit, to) ? ENTRY_COST : STEP_CLOSED;

  Heading heading = board_heading (board, from, to);

  return heading != DIRECTION_NONE
             ? departure_cost (movement_departure (state, unit, from), heading)
             : STEP_CLOSED;
}
