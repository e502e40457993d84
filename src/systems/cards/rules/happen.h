/* How play changes a state: by making an event, which it appends to @events unless that is NULL. */
#pragma once

#include "systems/cards/rules/effects.h"
#include "systems/cards/rules/fog.h"

static inline void
happen (CardState *state, CardEvent *event, GArray *events)
{
  gboolean was_exposed = event->unit != UNIT_NONE && state->units[event->unit].piece.exposed;

  effect_apply (state, event);
  if (events == NULL)
    return;
  if (state->board->fog)
    fog_veil_event (state, event, was_exposed);
  g_array_set_size (events, events->len + 1);
  event_set_card (&g_array_index (events, Event, events->len - 1), event);
}

static inline void
announce (CardState *state, CardEventKind kind, SideId side, GArray *events)
{
  CardEvent event = event_make (kind, side);

  happen (state, &event, events);
}

/* Rule 6.2: an objective belongs to the side that last had a unit in it. TRUE if one changed hands.
 */
static inline gboolean
claim (CardState *state, SideId side, HexId hex, GArray *events)
{
  int objective = state->board->hexes[hex].objective;

  if (objective == OBJECTIVE_NONE || state->holders[objective] == side)
    return FALSE;

  CardEvent event = event_make (EVENT_CAPTURE, side);

  event.to = hex;
  happen (state, &event, events);
  return TRUE;
}

/* For the two kinds of event that give points. */
static inline void
pay (CardState *state, CardEventKind kind, SideId side, int points, GArray *events)
{
  CardEvent event = event_make (kind, side);

  event.points = points;
  if (points > 0)
    happen (state, &event, events);
}
