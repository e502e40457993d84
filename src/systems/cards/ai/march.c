#include "systems/cards/ai/march.h"

#include "systems/cards/rules/movement.h"

March *
march_new (const Board *board)
{
  March *march = g_new0 (March, 1);

  march->stops = g_new (Stop, board->n_hexes);
  march->indices = g_new0 (gint16, board->n_hexes);
  return march;
}

void
march_free (March *march)
{
  g_free (march->stops);
  g_free (march->indices);
  g_free (march);
}

static int
find_stop (const March *march, HexId hex)
{
  int index = march->indices[hex];

  return index < march->n_stops && march->stops[index].hex == hex ? index : STOP_NONE;
}

static void
offer (March *march, const guint8 *marks, Stop stop)
{
  int index = find_stop (march, stop.hex);

  if (marks[stop.hex] & MARK_TRAP)
    return;
  stop.tolled |= (marks[stop.hex] & MARK_TOLL) != 0;
  if (index == STOP_NONE)
    {
      march->indices[stop.hex] = (gint16) march->n_stops;
      march->stops[march->n_stops++] = stop;
    }
  else if (stop.left > march->stops[index].left && march->stops[index].before != STOP_NONE)
    march->stops[index] = stop;
}

static void
go_on (March *march, const Situation *situation, const CardState *state, UnitId unit, int index)
{
  Stop stop = march->stops[index];
  StepCosts costs = movement_costs (state, unit, stop.hex);
  Room room = state_room (state, unit);

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      gint16 next = situation->board->hexes[stop.hex].neighbours[direction];

      if (costs.of[direction] <= stop.left && room_at (room, next) &&
          next != state->units[unit].piece.hex)
        offer (march, situation->marks,
               (Stop){ next, (gint16) index, stop.first, (gint8) (stop.left - costs.of[direction]),
                       stop.tolled });
    }
}

/* Those with the most left go on first, so each does so from its best way. */
void
march_find (March *march,
            const Situation *situation,
            const CardState *state,
            const CardAction *first_steps,
            int n)
{
  UnitId unit = first_steps[0].unit;
  HexId from = state->units[unit].piece.hex;
  int allowance = situation_is_held (state, unit) ? 0 : movement_left (state, unit);

  march->n_stops = 0;
  for (int i = 0; i < n; i++)
    {
      int cost = movement_step_cost (state, unit, from, first_steps[i].hex);

      offer (march, situation->marks,
             (Stop){ (gint16) first_steps[i].hex, STOP_NONE, (gint16) i,
                     (gint8) MAX (0, allowance - cost), FALSE });
    }
  for (int left = allowance - 1; left > 0; left--)
    for (int i = 0; i < march->n_stops; i++)
      if (march->stops[i].left == left && (situation->marks[march->stops[i].hex] & MARK_ZONE) == 0)
        go_on (march, situation, state, unit, i);
}

int
march_trace (const March *march, HexId end, HexId *hexes)
{
  int n = 0;

  for (int i = find_stop (march, end); i != STOP_NONE && march->stops[i].before != STOP_NONE;
       i = march->stops[i].before)
    hexes[n++] = march->stops[i].hex;
  return n;
}
