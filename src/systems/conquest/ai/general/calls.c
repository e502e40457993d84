/* The troops that wait for a ferry. */
#include "systems/conquest/ai/general/general-private.h"

#define ONE_CALL 3 /* a ferry fetches those within so many hexes of each other on one trip */

void
add_call (General *self, Call call)
{
  g_array_append_val (self->calls, call);
  self->called[call.hex] = TRUE;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    self->called[self->tables->neighbours[call.hex][direction]] = TRUE;
}

void
answer_call (General *self, HexId hex, int troop)
{
  for (guint i = 0; i < self->calls->len; i++)
    if (g_array_index (self->calls, Call, i).hex == hex &&
        g_array_index (self->calls, Call, i).type == troop)
      {
        g_array_remove_index (self->calls, i);
        return;
      }
}

/* A ferry in port is out of reach of troops outside it. */
gboolean
call_is_heard (const General *self, const Call *call, HexId hex)
{
  const Unit *own = side_state_top (self->side_state, hex);

  return call->hex == hex ||
         ((own == NULL || is_mobile (self, own->type)) &&
          world_tables_direction (self->tables, hex, call->hex) != DIRECTION_NONE);
}

void
promise_berths (General *self, const Unit *ferry, HexId goal, int load)
{
  for (guint i = 0; i < self->calls->len; i++)
    {
      Call *call = &g_array_index (self->calls, Call, i);

      if (call->ferry == ferry->id)
        call->ferry = UNIT_NONE;
      if (call->ferry == UNIT_NONE && load < self->period->capacity[call->type][ferry->type] &&
          grid_distance (&self->tables->grid, goal, call->hex) <= ONE_CALL)
        {
          call->ferry = ferry->id;
          load++;
        }
    }
}
