#include "systems/cards/rules/movement.h"

gboolean
movement_in_zone (const CardState *state, SideId side, HexId hex)
{
  const Board *board = state->board;

  for (UnitSet left = state->exposed[enemy_of (side)]; board->zones && !unit_set_is_empty (left);)
    {
      UnitId enemy = unit_set_take (&left);
      HexId there = state->units[enemy].piece.hex;
      Direction direction = board_heading (board, there, hex);

      if (direction != DIRECTION_NONE &&
          !ground_is_barred (state, board->units[enemy].unit_class, there, direction))
        return TRUE;
    }
  return FALSE;
}
