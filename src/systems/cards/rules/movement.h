/* Where a unit may step, and for how many points: rules 4.1 to 4.3 and 5.2, and the variant
 * road-limit. Listing, refusing, paying and the computer players all ask here. */
#pragma once

#include "systems/cards/rules/state.h"

/* Rule 5.2: what enemy air cover adds to every step out of @from. */
static inline int
movement_surcharge (const CardState *state, UnitId unit, HexId from)
{
  return state_under_cover (state, state->board->units[unit].side, from)
             ? state->board->cards->air_cover.move_cost
             : 0;
}

/* What the steps of one unit out of one hex have in common. */
typedef struct
{
  const StepCosts *ground;
  int surcharge;
} Departure;

static inline Departure
movement_departure (const CardState *state, UnitId unit, HexId from)
{
  const BoardUnit *type = &state->board->units[unit];

  return (Departure){ board_step_costs (state->board, type->side, type->unit_class, from),
                      movement_surcharge (state, unit, from) };
}

/* As movement_step_cost(), for a caller that goes through every way. */
static inline int
departure_cost (Departure departure, Heading heading)
{
  return departure.ground->of[heading] + departure.surcharge;
}

/* A bit for each Heading that costs no more than @budget, which is less than STEP_CLOSED. */
static inline guint
departure_within (Departure departure, int budget)
{
  guint headings = 0;

  if (G_LIKELY (departure.ground->highest + departure.surcharge <= budget))
    return departure.ground->open;
  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    headings |= (guint) (departure_cost (departure, heading) <= budget) << heading;
  return headings;
}

/* Rule 4.2: the points for entering, at any of the unit's entry hexes. */
#define ENTRY_COST 1

/* The points that @unit pays for a step, before any waiver or face card, or at least STEP_CLOSED if
 * the map allows no such step. @from is HEX_NONE for entering, and @to for exiting. */
static inline int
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

/* A bit for each Heading that @unit may take from its hex: after its first step, only roads. */
static inline guint
movement_headings (const CardState *state, UnitId unit)
{
  return state->units[unit].activity.moves == 0
             ? G_MAXUINT
             : state->board->hexes[state->units[unit].piece.hex].roads;
}
