#include "rules/event.h"

gboolean
event_for_side (const Event *event, SideId side, Event *seen)
{
  SideMask me = side == SIDE_NONE ? 0 : (SideMask) (1U << side);

  if (event->hidden & me)
    return FALSE;

  /* What the others saw of it is their secret. */
  *seen = *event;
  seen->hidden = 0;
  seen->from_hidden &= me;
  seen->to_hidden &= me;
  seen->cost_hidden &= me;

  if (seen->from_hidden != 0)
    seen->from = HEX_NONE;
  if (seen->to_hidden != 0)
    seen->to = HEX_NONE;
  if (seen->cost_hidden != 0)
    {
      seen->points = 0;
      seen->waived = FALSE;
    }
  /* A shot that the joker stopped was never fired, so it gives nobody away. */
  if (seen->kind == EVENT_JOKER && seen->from_hidden != 0)
    *seen = event_make (EVENT_JOKER, SIDE_NONE);
  return TRUE;
}
