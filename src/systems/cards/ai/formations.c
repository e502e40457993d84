#include "systems/cards/ai/formations.h"

#include "systems/cards/rules/activation.h"
/* But for @unit, with the leader in @centre. */
static int
count_members (const CardState *state, int formation, HexId centre, UnitId unit)
{
  const Board *board = state->board;
  int count = 0;

  for (UnitSet left = state->on_map[board->units[unit].side]; !unit_set_is_empty (left);)
    {
      UnitId other = unit_set_take (&left);

      count += other != unit && (board->units[other].formations >> formation & 1) &&
               board_command_spans (board, formation, centre, state->units[other].piece.hex);
    }
  return count;
}

int
formation_followers (const CardState *state, UnitId unit)
{
  int most = 0;

  for (guint left = activation_formations (state, unit); left != 0; left &= left - 1)
    {
      int formation = __builtin_ctz (left);
      int members = count_members (state, formation,
                                   state->units[state->board->leaders[formation]].piece.hex, unit);

      most = MAX (most, members);
    }
  return most;
}

int
formation_cohesion (const CardState *state, UnitId unit, HexId hex)
{
  const Board *board = state->board;
  int cohesion = 0;

  for (guint left = board->units[unit].formations; left != 0; left &= left - 1)
    {
      int formation = __builtin_ctz (left);
      UnitId leader = board->leaders[formation];

      cohesion += leader == unit
                      ? count_members (state, formation, hex, unit)
                      : board_command_spans (board, formation, state->units[leader].piece.hex, hex);
    }
  return cohesion;
}
