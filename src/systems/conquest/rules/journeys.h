/* What orders.c shares with the orders that take troops over the sea. They see only what the unit's
 * side knows, and change nothing but its orders. */
#pragma once

#include "systems/conquest/rules/conquest.h"
#include "systems/conquest/rules/crossing.h"

/* What an order wants next: a step, to wake up, or else to wait. */
typedef struct
{
  HexId hex;
  Cause wake;
  const Unit *carrier; /* to change to, on the same hex */
} Wish;

#define WISH_WAIT ((Wish){ HEX_NONE, CAUSE_NONE, NULL })

/* For HEX_NONE, it waits. */
static inline Wish
wish_step (HexId hex)
{
  return (Wish){ hex, CAUSE_NONE, NULL };
}

static inline Wish
wish_wake (Cause cause)
{
  return (Wish){ HEX_NONE, cause, NULL };
}

static inline Wish
wish_board (const Unit *carrier)
{
  return (Wish){ HEX_NONE, CAUSE_NONE, carrier };
}

/* journeys.c: for ORDER_VOYAGE and ORDER_ATTACK. */
gboolean journey_is_over (const PublicState *public_state, const SideState *side_state, Unit *unit);
Wish journey_wish (const PublicState *public_state, SideState *side_state, Unit *unit);

/* ferries.c: for ORDER_LAND, ORDER_FERRY and ORDER_FETCH. */
/* Sets up any order that a player has just given, if the unit is a ferry. */
void ferry_take_order (SideState *side_state, Unit *ship);
Wish ferry_wish (Conquest *game, SideState *side_state, Unit *ship);
/* Lets a ship leave if it has waited long enough for passengers. */
void ferry_cast_off (const SideState *side_state, Unit *ship);

/* bookings.c: finding a ship for a journey. */
/* Whether the ship is at its quay or on the way there, rather than taking passengers over. */
gboolean ferry_is_collecting (const Unit *ship);
/* Whether it would still have room for a @type, after all who are coming to it. */
gboolean ferry_has_berth (const SideState *side_state, const Unit *ship, int type);
gboolean ferry_is_expecting (const SideState *side_state, const Unit *ship);
/* Calls the ship that @unit is aboard into service, unless it has other orders. */
void booking_keep_carrier (SideState *side_state, Unit *unit);
/* Makes a ship the target of @unit's journey, if it has none and one can be had. Returns the hex
 * for it to go to, or HEX_NONE if no ship could ever take it. */
HexId booking_make (SideState *side_state, Unit *unit);
