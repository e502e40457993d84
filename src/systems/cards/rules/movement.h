/* Where a unit may step, and for how many points: rules 4.1 to 4.3 and 5.2, section 10, and the
 * variant road-limit. Listing, refusing, paying and the computer players all ask here. */
#pragma once

#include "systems/cards/rules/ground.h"

/* Rules 4.1 to 4.3: the points for a paid step, whatever it takes of the allowance. */
#define STEP_PRICE 1

/* Rule 5.2: what enemy air cover adds to the points for a step out of @from. */
static inline int
movement_surcharge (const CardState *state, UnitId unit, HexId from)
{
  return state_under_cover (state, state->board->units[unit].side, from)
             ? state->board->cards->air_cover.move_cost
             : 0;
}

static inline StepCosts
movement_costs (const CardState *state, UnitId unit, HexId from)
{
  const BoardUnit *type = &state->board->units[unit];

  return ground_costs (state, type->side, type->unit_class, from);
}

/* Rule 10.2: what a step takes of the allowance, or STEP_CLOSED if the map allows no such step.
 * @from is HEX_NONE for entering, and @to for exiting. */
static inline int
movement_step_cost (const CardState *state, UnitId unit, HexId from, HexId to)
{
  const Board *board = state->board;

  if (from == HEX_NONE)
    return board_unit_starts_at (board, unit, to)
               ? 1 + board->cards->effects[board->scenario->terrain[to]]
                         .extra_cost[board->units[unit].unit_class]
               : STEP_CLOSED;

  Heading heading = board_heading (board, from, to);

  return heading != DIRECTION_NONE ? movement_costs (state, unit, from).of[heading] : STEP_CLOSED;
}

/* What is left of @unit's allowance. */
static inline int
movement_left (const CardState *state, UnitId unit)
{
  return MAX (0, state->board->units[unit].move - state->units[unit].activity.spent);
}

/* Rule 10.1: whether any further step of @unit is a free one. */
static inline gboolean
movement_is_free (const CardState *state, UnitId unit)
{
  return state->units[unit].activity.moves > 0 &&
         state->units[unit].activity.spent < state->board->units[unit].move;
}

/* Rule 10.3: the points for the next step of a unit on the map, before a face card or a new waiver.
 */
static inline int
movement_price (const CardState *state, UnitId unit)
{
  const UnitState *mover = &state->units[unit];
  int surcharge = movement_surcharge (state, unit, mover->piece.hex);

  if (!movement_is_free (state, unit))
    return STEP_PRICE + surcharge;
  return mover->activity.surcharged || mover->activity.waived > 0 ? 0 : surcharge;
}

/* A bit for each Heading that the map and its allowance leave to a fresh unit on the map: any for
 * its first step, then those that the allowance covers, and then only roads. */
static inline guint
movement_headings (const CardState *state, UnitId unit)
{
  HexId hex = state->units[unit].piece.hex;
  StepCosts costs = movement_costs (state, unit, hex);
  guint headings = 0;

  if (G_UNLIKELY (state->board->units[unit].move == 0))
    return 0;
  if (state->units[unit].activity.moves == 0)
    return costs.open;
  if (!movement_is_free (state, unit))
    return costs.open & ground_roads (state, hex);
  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    headings |= (guint) (costs.of[heading] <= movement_left (state, unit)) << heading;
  return headings;
}

/* Rule 10.5: whether a unit of @side that steps into @hex has to stop there, as far as it can see.
 */
gboolean movement_in_zone (const CardState *state, SideId side, HexId hex);
